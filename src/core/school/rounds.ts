import { pairRound } from './pairing';
import { betweenTeams, boardsOf } from './teams';
import type { Draw, Meeting, Tournament } from './tournament';

/** Who can be paired: the pupils who are here, or the teams that have any of them. */
export const contestantsIn = (
  { teams }: Tournament,
  present: readonly string[],
): readonly string[] =>
  teams?.flatMap(({ id, players }) => (players.some((own) => present.includes(own)) ? id : [])) ??
  present;

export function nextDraw(tournament: Tournament, present: readonly string[]): Draw {
  if (!tournament.teams) return { pairings: pairRound(tournament, present) };
  const matches = pairRound(betweenTeams(tournament), contestantsIn(tournament, present));
  return {
    matches,
    pairings: matches.flatMap((meeting, i) => boardsOf(tournament, meeting, i, present)),
  };
}

const swapped = <Own extends Meeting>(meeting: Own, a: string, b: string): Own => {
  const other = (id: string): string => (id === a ? b : id === b ? a : id);
  return { ...meeting, white: other(meeting.white), black: meeting.black && other(meeting.black) };
};

/** Two pupils, or two teams, change places in a round. Within one game they change colours, and one who was not paired comes in. */
export function withSwap(
  tournament: Tournament,
  round: number,
  a: string,
  b: string,
  present: readonly string[],
): Draw {
  const games = tournament.rounds[round]!;
  const before = tournament.matches?.[round];
  if (!tournament.teams || !before) return { pairings: games.map((game) => swapped(game, a, b)) };
  const earlier = { ...tournament, rounds: tournament.rounds.slice(0, round) };
  const matches = before.map((meeting) => swapped(meeting, a, b));
  const pairings = matches.flatMap((meeting, i) =>
    [a, b].some((id) => id === meeting.white || id === meeting.black)
      ? boardsOf(earlier, meeting, i, present)
      : games.filter(({ match }) => match === i),
  );
  return { matches, pairings };
}
