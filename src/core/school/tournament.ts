import type { Colour } from '../board/piece';

export const SYSTEMS = ['swiss', 'all'] as const;
export const RESULTS = ['white', 'draw', 'black'] as const;
export type GameResult = (typeof RESULTS)[number];

/** Of two players, or two teams. Without `black`, it is a bye. */
export interface Meeting {
  readonly white: string;
  readonly black?: string | undefined;
}

export interface Pairing extends Meeting {
  readonly result?: GameResult | undefined;
  /** Between teams: the index of its match in the round, and whether White plays for that match's first team. */
  readonly match?: number | undefined;
  readonly isFirstWhite?: boolean | undefined;
}

export interface Team {
  readonly id: string;
  readonly name: string;
  /** In board order. */
  readonly players: readonly string[];
}

export const apartKey = (a: string, b: string): string => [a, b].toSorted().join(' ');

/** A tournament with its rounds and their results. */
export interface Tournament {
  readonly id: string;
  readonly name: string;
  readonly system: (typeof SYSTEMS)[number];
  /** The pupils who are left out of the next round. Any other of the class is in it. */
  readonly absent: readonly string[];
  /** The `apartKey` of each two who are never to be paired. */
  readonly apart?: readonly string[] | undefined;
  readonly teams?: readonly Team[] | undefined;
  readonly rounds: readonly (readonly Pairing[])[];
  /** With teams, the matches of each round. */
  readonly matches?: readonly (readonly Meeting[])[] | undefined;
}

/** As draughts players count. A bye is a win. */
export const WIN = 2;
const DRAW = 1;

/** Nothing while the game is open. */
export function pointsOf({ black, result }: Pairing, colour: Colour): number | undefined {
  const outcome = black ? result : 'white';
  return outcome && (outcome === 'draw' ? DRAW : WIN * Number(outcome === colour));
}

/** One player's tournament so far. */
export interface Career {
  readonly id: string;
  points: number;
  wins: number;
  byes: number;
  /** Two who are kept apart both rest when they would have met, and share that game's points. */
  readonly restedWith: string[];
  /** Each game, with the points that it gave where it has a result. */
  readonly games: {
    readonly against: string;
    readonly colour: Colour;
    readonly points: number | undefined;
  }[];
}

export const newCareer = (id: string): Career => ({
  id,
  points: 0,
  wins: 0,
  byes: 0,
  restedWith: [],
  games: [],
});

/** For a pupil who rests: the other one who does so because the two are kept apart. */
export const restMateIn = (
  round: readonly Pairing[],
  id: string,
  apart: readonly string[] = [],
): string | undefined =>
  round.find(({ white, black }) => !black && apart.includes(apartKey(id, white)))?.white;

/** The latest round, while a game of it has no result. */
export const isUnderWay = (rounds: Tournament['rounds'], round: number): boolean =>
  round === rounds.length - 1 && !!rounds[round]?.some(({ black, result }) => black && !result);

/** Of everyone who has been paired, in the order in which they first were. The byes of the round `waiting` are left out. */
export function careersIn(
  { rounds, apart = [] }: Tournament,
  waiting?: readonly Pairing[],
): Map<string, Career> {
  const careers = new Map<string, Career>();
  const of = (id: string): Career => careers.get(id) ?? careers.set(id, newCareer(id)).get(id)!;
  for (const [round, { white, black, result }] of rounds.flatMap((games) =>
    games.map((game) => [games, game] as const),
  )) {
    if (!black) {
      const own = of(white);
      if (round === waiting) continue;
      const mate = restMateIn(round, white, apart);
      if (mate) own.restedWith.push(mate);
      else own.byes++;
      own.points += mate ? DRAW : WIN;
      continue;
    }
    for (const [id, against, colour] of [
      [white, black, 'white'],
      [black, white, 'black'],
    ] as const) {
      const points = pointsOf({ white, black, result }, colour);
      of(id).games.push({ against, colour, points });
      of(id).points += points ?? 0;
      of(id).wins += Number(points === WIN);
    }
  }
  return careers;
}

export interface Placing extends Career {
  /** Those who are level on every count share it. */
  readonly place: number;
  /** A team's points from its games. */
  readonly boards: number;
  /** Buchholz: the points of all opponents. */
  readonly opponents: number;
  /** Sonneborn-Berger: each opponent's points, times the points won against them. */
  readonly beaten: number;
}

/**
 * By points, then by `boards`, then in a Swiss by `opponents`, then by `beaten`, then by wins. A bye
 * counts as a win over an opponent with the player's own score, as in FIDE's C.07, 16.4.
 */
export function standingsOf(
  tournament: Tournament,
  boards?: ReadonlyMap<string, number>,
): Placing[] {
  // Or whoever rests would be ahead of those who are still playing.
  const waiting = tournament.rounds.find((_, round, all) => isUnderWay(all, round));
  const careers = careersIn(tournament, waiting);
  const rows = [...careers.values()].map((career) => {
    const sum = (weight: (points: number) => number): number =>
      career.games.reduce(
        (all, { against, points }) =>
          all + (points === undefined ? 0 : weight(points) * careers.get(against)!.points),
        career.byes * weight(WIN) * career.points,
      );
    return {
      ...career,
      boards: boards?.get(career.id) ?? 0,
      opponents: sum(() => 1),
      beaten: sum((points) => points),
    };
  });
  const compare = (a: (typeof rows)[number], b: (typeof rows)[number]): number =>
    b.points - a.points ||
    b.boards - a.boards ||
    (tournament.system === 'swiss' ? b.opponents - a.opponents : 0) ||
    b.beaten - a.beaten ||
    b.wins - a.wins;
  rows.sort(compare);
  return rows.map((row) => ({
    ...row,
    place: 1 + rows.findIndex((other) => compare(other, row) === 0),
  }));
}

export const isOpen = ({ black, result }: Pairing): boolean => !!black && !result;

/** Whether all of these players have met each other. */
export function haveAllMet(tournament: Tournament, players: readonly string[]): boolean {
  const careers = careersIn(tournament);
  return players.every((id) => {
    const met = new Set(careers.get(id)?.games.map(({ against }) => against));
    return players.every(
      (other) => other === id || met.has(other) || tournament.apart?.includes(apartKey(id, other)),
    );
  });
}

/** A round as it is stored: its games, and between teams the matches that they belong to. */
export interface Draw {
  readonly pairings: readonly Pairing[];
  readonly matches?: readonly Meeting[] | undefined;
}
