import { sortedBy } from '../tasks/random';
import {
  isUnderWay,
  careersIn,
  pointsOf,
  standingsOf,
  WIN,
  type Meeting,
  type Pairing,
  type Placing,
  type Team,
  type Tournament,
} from './tournament';

/** Teams of four. They are paired and ranked as players are, with a match for a game. */

export const BOARDS = 4;

/** Pupils in the order of the list, dealt round, so that each team's first board is one of the first few. */
export function dealtInto(pupils: readonly string[]): string[][] {
  const count = Math.max(2, Math.floor(pupils.length / BOARDS));
  return Array.from({ length: count }, (_, team) => pupils.filter((_own, i) => i % count === team));
}

/** Those of a team who are here, in board order. Of more than four, those who have played most sit out. */
function lineUp(tournament: Tournament, { players }: Team, present: readonly string[]): string[] {
  const careers = careersIn(tournament);
  const here = players.filter((id) => present.includes(id));
  const playing = sortedBy(
    here,
    (id) => (careers.get(id)?.games.length ?? 0) + (careers.get(id)?.byes ?? 0),
  ).slice(0, BOARDS);
  return here.filter((id) => playing.includes(id));
}

/** The first team has White on boards 1 and 3. A player with nobody opposite wins the board. */
export function boardsOf(
  tournament: Tournament,
  { white, black }: Meeting,
  match: number,
  present: readonly string[],
): Pairing[] {
  const [first, second] = [white, black].map((id) => {
    const team = tournament.teams!.find((own) => own.id === id);
    return team && black ? lineUp(tournament, team, present) : [];
  });
  return Array.from({ length: BOARDS }, (_, board): Pairing[] => {
    const isFirstWhite = !second![board] || (!!first![board] && board % 2 === 0);
    const [own, other] = isFirstWhite
      ? [first![board], second![board]]
      : [second![board], first![board]];
    return own ? [{ white: own, black: other, match, isFirstWhite }] : [];
  }).flat();
}

/** Those of a match's teams who have no board in that round. */
export function idleIn(
  { teams, rounds, matches }: Tournament,
  round: number,
  match: number,
): string[] {
  const { white, black } = matches![round]![match]!;
  const seated = rounds[round]!.flatMap((game) => [game.white, game.black]);
  return teams!
    .filter(({ id }) => id === white || id === black)
    .flatMap(({ players }) => players.filter((id) => !seated.includes(id)));
}

/** The board points of both teams so far. A team with a bye has won every board. */
export function scoreOf(
  { rounds, matches }: Tournament,
  round: number,
  match: number,
): [number, number] {
  if (!matches![round]![match]!.black) return [BOARDS * WIN, 0];
  const score: [number, number] = [0, 0];
  for (const game of rounds[round]!.filter((own) => own.match === match)) {
    score[game.isFirstWhite ? 0 : 1] += pointsOf(game, 'white') ?? 0;
    score[game.isFirstWhite ? 1 : 0] += pointsOf(game, 'black') ?? 0;
  }
  return score;
}

/** The same tournament with teams for players. A match has a result once all its boards have. */
export const betweenTeams = (tournament: Tournament): Tournament => ({
  id: tournament.id,
  name: tournament.name,
  system: tournament.system,
  absent: [],
  rounds: tournament.rounds.map((games, round) =>
    (tournament.matches?.[round] ?? []).map((meeting, match): Pairing => {
      const [first, second] = scoreOf(tournament, round, match);
      const isOver = games.every(
        (game) => game.match !== match || pointsOf(game, 'white') !== undefined,
      );
      return {
        ...meeting,
        result:
          isOver && meeting.black
            ? first > second
              ? 'white'
              : first < second
                ? 'black'
                : 'draw'
            : undefined,
      };
    }),
  ),
});

/** By match points, then board points, and then as players are. */
export function teamStandingsOf(tournament: Tournament): Placing[] {
  const boards = new Map<string, number>();
  for (const [round, matches] of (tournament.matches ?? []).entries())
    for (const [match, { white, black }] of matches.entries())
      for (const [side, points] of scoreOf(tournament, round, match).entries()) {
        const team = side === 0 ? white : black;
        if (team && (black || !isUnderWay(tournament.rounds, round)))
          boards.set(team, (boards.get(team) ?? 0) + points);
      }
  return standingsOf(betweenTeams(tournament), boards);
}
