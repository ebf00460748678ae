import { sortedBy } from '../tasks/random';
import type { RecordOf } from './records';
import { allLive, indexBy, isLive, type School } from './school';
import type { Pairing } from './tournament';

/**
 * Two teachers who are out of touch may each pair a round, change its pairings, take it back or enter
 * results. Their records are read as one round, in which a game that has a result always stands.
 */

type Copy = RecordOf<'round'>;

export interface Round {
  readonly copies: readonly Copy[];
  readonly games: readonly Pairing[];
  readonly matches: Copy['matches'];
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
      .map(({ id, black, result, revision }) => {
        const white = id.slice(resultId(round, '').length);
        const paired = pairings.find((game) => game.white === white)?.black;
        return { game: { white, black: black ?? paired, result }, revision };
      }),
  );
  return sortedBy(entered, ({ revision }) => -revision)
    .map(({ game }) => game)
    .filter((game, i, all) => all.findIndex((other) => isSameGame(game, other)) === i)
    .filter(({ black, result }) => black && result);
}

/** A played game takes the place of its players' unplayed ones, whose other players then meet, or get the bye. */
function roundOf(school: School, copies: readonly Copy[]): Round {
  const latest = sortedBy(copies, (own) => (own.isTakenBack ? 0 : -own.revision))[0]!;
  const played = playedIn(school, copies);
  // A team's game has no place outside its match, so there a whole change is undone.
  const { pairings, matches } = sortedBy(
    [latest, ...(latest.earlier ?? [])],
    (draw) => -played.filter((game) => draw.pairings.some((own) => isSameGame(own, game))).length,
  )[0]!;
  const paired = pairings.map((game) => ({
    ...game,
    result: played.find((other) => isSameGame(game, other))?.result,
  }));
  const added = played.filter((game) => !matches && !paired.some((own) => isSameGame(own, game)));
  const isBusy = (player: string): boolean => added.flatMap(playersOf).includes(player);
  const broken = paired.filter((game) => !game.result && playersOf(game).some(isBusy));
  const left = broken.flatMap(playersOf).filter((player) => !isBusy(player));
  const rest = left.flatMap((white, i) => (i % 2 === 0 ? { white, black: left[i + 1] } : []));
  const games = [...paired.filter((game) => !broken.includes(game)), ...added, ...rest];
  return { copies, games, matches };
}

const firstDrawOf = (copy: Copy): string => JSON.stringify((copy.earlier?.at(-1) ?? copy).pairings);

/** A round 3 that was paired on another day, or between other teams, is another round. */
const areCopies = (a: Copy, b: Copy): boolean =>
  a.index === b.index &&
  Math.abs((a.pairedAt ?? NaN) - (b.pairedAt ?? NaN)) < 12 * 3_600_000 &&
  (!a.matches || firstDrawOf(a) === firstDrawOf(b));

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
      ({ copies, games }) =>
        copies.some(({ isTakenBack }) => !isTakenBack) || games.some(({ result }) => result),
    );
}
