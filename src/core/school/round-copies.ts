import { sortedBy } from '../tasks/random';
import type { RecordOf } from './records';
import { allLive, indexBy, isLive, type School } from './school';
import { isSameDay } from './timeline';
import type { Draw, Pairing } from './tournament';

/**
 * Two teachers who are out of touch may each pair a round, change its pairings, take it back or enter
 * results. Their records are read as one round, in which a game that has a result always stands.
 */

type Copy = RecordOf<'round'>;

export interface Round extends Draw {
  readonly copies: readonly Copy[];
}

export const resultId = (round: string, white: string): string => `${round}.${white}`;

const resultsIn = indexBy((record) => record.kind === 'result' && [record.tournament, record]);

const isSameGame = (a: Pairing, b: Pairing): boolean => a.white === b.white && a.black === b.black;

const playersOf = ({ white, black }: Pairing): string[] => (black ? [white, black] : [white]);

/** Each game that has a result, as it was entered last. */
function playedIn(school: School, copies: readonly Copy[]): Pairing[] {
  const entered = copies.flatMap(({ id: round, tournament, pairings }) =>
    resultsIn(school, tournament)
      .filter((own) => isLive(own) && own.id.startsWith(resultId(round, '')))
      .map(({ id, white = id.slice(resultId(round, '').length), black, result, revision }) => {
        const paired = pairings.find((game) => game.white === white)?.black;
        return { game: { white, black: black ?? paired, result }, revision };
      }),
  );
  return sortedBy(entered, ({ revision }) => -revision)
    .map(({ game }) => game)
    .filter((game, i, all) => all.findIndex((other) => isSameGame(game, other)) === i)
    .filter(({ black, result }) => black && result);
}

export const holds = (games: readonly Pairing[], game: Pairing): boolean =>
  games.some((own) => isSameGame(own, game));

/** A played game takes the place of its players' unplayed ones, whose other players then meet, or get the bye. */
function drawOfPupils({ pairings }: Draw, played: readonly Pairing[]): Draw {
  const added = played.filter((game) => !holds(pairings, game));
  const isBusy = (player: string): boolean => added.flatMap(playersOf).includes(player);
  const broken = pairings.filter((game) => !holds(played, game) && playersOf(game).some(isBusy));
  const left = broken.flatMap(playersOf).filter((player) => !isBusy(player));
  const rest = left.flatMap((white, i) => (i % 2 === 0 ? { white, black: left[i + 1] } : []));
  return { pairings: [...pairings.filter((game) => !broken.includes(game)), ...added, ...rest] };
}

/** A team's game has no place outside its match, so whole matches are taken: first those that were begun. */
function drawOfTeams(draws: readonly Draw[], played: readonly Pairing[]): Draw {
  const playedUnder = ({ pairings }: Draw): number =>
    played.filter((game) => holds(pairings, game)).length;
  const all = sortedBy(draws, (draw) => -playedUnder(draw)).flatMap(({ pairings, matches = [] }) =>
    matches.map((teams, i) => ({ teams, games: pairings.filter(({ match }) => match === i) })),
  );
  const taken = new Set(
    played.flatMap((game) => all.find(({ games }) => holds(games, game)) ?? []),
  );
  for (const match of all) {
    const busy = [...taken].flatMap(({ teams }) => playersOf(teams));
    if (!playersOf(match.teams).some((team) => busy.includes(team))) taken.add(match);
  }
  const matches = all.filter((match) => taken.has(match));
  return {
    pairings: matches.flatMap(({ games }, match) => games.map((game) => ({ ...game, match }))),
    matches: matches.map(({ teams }) => teams),
  };
}

function roundOf(school: School, copies: readonly Copy[]): Round {
  const latestFirst = sortedBy(copies, (own) => (own.isTakenBack ? 0 : -own.revision));
  const played = playedIn(school, copies);
  const { pairings, matches } = latestFirst[0]!.matches
    ? drawOfTeams(
        latestFirst.flatMap((own) => [own, ...(own.earlier ?? [])]),
        played,
      )
    : drawOfPupils(latestFirst[0]!, played);
  const resultOf = (game: Pairing): Pairing['result'] =>
    played.find((other) => isSameGame(game, other))?.result;
  return {
    copies,
    pairings: pairings.map((game) => ({ ...game, result: resultOf(game) })),
    matches,
  };
}

/** Two teachers have entered results that cannot both be of this round. */
export function hasClash(games: readonly Pairing[]): boolean {
  const players = games.flatMap(playersOf);
  return new Set(players).size < players.length;
}

/** A round 3 that was paired on another day is another round. */
const areCopies = (a: Copy, b: Copy): boolean =>
  a.index === b.index && isSameDay(a.pairedAt ?? NaN, b.pairedAt ?? NaN);

export function roundsOf(school: School, tournament: string): Round[] {
  const records = allLive(school, 'round')
    .filter((round) => round.tournament === tournament)
    .sort((a, b) => a.index - b.index || (a.id < b.id ? -1 : 1));
  const firstOf = (copy: Copy): Copy => records.find((own) => areCopies(own, copy)) ?? copy;
  return [...new Set(records.map(firstOf))]
    .map((first) =>
      roundOf(
        school,
        records.filter((copy) => firstOf(copy) === first),
      ),
    )
    .filter(
      ({ copies, pairings }) =>
        copies.some(({ isTakenBack }) => !isTakenBack) || pairings.some(({ result }) => result),
    );
}
