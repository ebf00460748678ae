import type { Colour } from '../board/piece';

export const SYSTEMS = ['swiss', 'all'] as const;
export const RESULTS = ['white', 'draw', 'black'] as const;
export type GameResult = (typeof RESULTS)[number];

/** Without `black`, it is a bye. */
export interface Pairing {
  readonly white: string;
  readonly black?: string | undefined;
  readonly result?: GameResult | undefined;
}

/** A tournament with its rounds and their results. */
export interface Tournament {
  readonly id: string;
  readonly name: string;
  readonly system: (typeof SYSTEMS)[number];
  /** The pupils who are left out of the next round. Any other of the class is in it. */
  readonly absent: readonly string[];
  readonly rounds: readonly (readonly Pairing[])[];
}

/** As draughts players count. A bye is a win. */
const [WIN, DRAW] = [2, 1];

/** One player's tournament so far. */
export interface Career {
  readonly id: string;
  points: number;
  wins: number;
  byes: number;
  /** Each game, with the points that it gave where it has a result. */
  readonly games: {
    readonly against: string;
    readonly colour: Colour;
    readonly points: number | undefined;
  }[];
}

export const newCareer = (id: string): Career => ({ id, points: 0, wins: 0, byes: 0, games: [] });

/** Of everyone who has been paired, in the order in which they first were. */
export function careersIn({ rounds }: Tournament): Map<string, Career> {
  const careers = new Map<string, Career>();
  const of = (id: string): Career => careers.get(id) ?? careers.set(id, newCareer(id)).get(id)!;
  for (const { white, black, result } of rounds.flat()) {
    if (!black) {
      of(white).byes++;
      of(white).points += WIN;
      continue;
    }
    for (const [id, against, colour] of [
      [white, black, 'white'],
      [black, white, 'black'],
    ] as const) {
      const points = result && (result === 'draw' ? DRAW : WIN * Number(result === colour));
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
  /** Buchholz: the points of all opponents. */
  readonly opponents: number;
  /** Sonneborn-Berger: each opponent's points, times the points won against them. */
  readonly beaten: number;
}

/** By points, then in a Swiss by `opponents`, then by `beaten`, then by wins. */
export function standingsOf(tournament: Tournament): Placing[] {
  const careers = careersIn(tournament);
  const rows = [...careers.values()].map((career) => {
    const sum = (weight: (points: number) => number): number =>
      career.games.reduce(
        (all, { against, points }) =>
          all + (points === undefined ? 0 : weight(points) * careers.get(against)!.points),
        0,
      );
    return { ...career, opponents: sum(() => 1), beaten: sum((points) => points) };
  });
  const compare = (a: (typeof rows)[number], b: (typeof rows)[number]): number =>
    b.points - a.points ||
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
    return players.every((other) => other === id || met.has(other));
  });
}
