import blossom from 'edmonds-blossom-fixed';
import { oneTo } from '../board/square';
import { seededRandom, sortedBy } from '../tasks/random';
import {
  apartKey,
  careersIn,
  newCareer,
  type Career,
  type Pairing,
  type Tournament,
} from './tournament';

/** The costs of a pair. A repeat outweighs all else that a whole round can gather, and a wrong colour the rest. */
const [REPEAT, WRONG_COLOUR] = [1e12, 1e9];
const [SCORE, COLOUR] = [100, 30];

const lead = ({ games }: Career): number =>
  games.reduce((sum, { colour }) => sum + (colour === 'white' ? 1 : -1), 0);

/** 1 for one who must have Black, lest they have White three times running or three times more, and -1 the other way round. */
function need(career: Career): number {
  const last = lead({ ...career, games: career.games.slice(-2) });
  return Math.sign([lead(career), last].find((own) => Math.abs(own) >= 2) ?? 0);
}

/** Above 0 for one who is due Black. */
const leaning = (career: Career): number =>
  100 * need(career) +
  2 * lead(career) +
  (career.games.at(-1)?.colour === 'white' ? 1 : career.games.length > 0 ? -1 : 0);

/** In the usual table of an all-play-all, the round in which two of so many seats meet. The last seat stays put. */
function roundOf(a: number, b: number, seats: number): number {
  const turns = seats - 1;
  return (b === turns ? 2 * a : a + b) % turns;
}

/** That table's colours, which leave nobody more than one game out of balance. */
const hasWhiteByTable = (a: number, b: number, seats: number): boolean =>
  b === seats - 1 ? 2 * a < seats - 1 : (a + b) % 2 === 1;

/**
 * The next round for those who are present, best board first. The bye goes to one who has had fewest,
 * and within that as few as possible meet again. A Swiss then keeps the colours fair and pairs like scores, and an all-play-all
 * follows its table.
 */
export function pairRound(tournament: Tournament, present: readonly string[]): Pairing[] {
  const { id, system, rounds } = tournament;
  const known = careersIn(tournament);
  const players = sortedBy(present, (own) => seededRandom(id + own)()).map(
    (own) => known.get(own) ?? newCareer(own),
  );
  const seats = players.length + (players.length % 2);
  const areApart = (a: string, b: string): boolean => !!tournament.apart?.includes(apartKey(a, b));
  const fewestByes = Math.min(...players.map(({ byes }) => byes));

  function costOf(a: number, b: number): number | undefined {
    const [first, second] = [players[a]!, players[b]];
    const isApart = !!second && areApart(first.id, second.id);
    if (second ? isApart && system === 'swiss' : first.byes > fewestByes) return undefined;
    const met = isApart
      ? first.restedWith.filter((other) => other === second.id).length
      : first.games.filter(({ against }) => against === second?.id).length;
    if (system === 'all') return met * REPEAT + roundOf(a, b, seats);
    if (!second) return SCORE * first.points ** 2;
    const clash = Math.max(0, lead(first) * lead(second));
    const isWrong = need(first) * need(second) > 0;
    return (
      met * REPEAT +
      Number(isWrong) * WRONG_COLOUR +
      SCORE * (first.points - second.points) ** 2 +
      COLOUR * clash ** 3
    );
  }

  const edges = players.flatMap((_, a) =>
    oneTo(seats - 1 - a).flatMap((step) => {
      const cost = costOf(a, a + step);
      return cost === undefined
        ? []
        : [[a, a + step, (rounds.length + 1) * REPEAT - cost] as const];
    }),
  );
  const isByTable =
    system === 'all' &&
    players.every((own) => own.games.length + own.byes + own.restedWith.length === rounds.length) &&
    known.size <= players.length;
  const mates = blossom(edges, true);
  const pairs = players.flatMap((first, a): [Career, Career | undefined][] => {
    // One who may meet nobody that is left has a bye too.
    const b = mates[a] ?? -1;
    if (b >= 0 && b < a) return [];
    const second = players[b];
    if (second && areApart(first.id, second.id))
      return [
        [first, undefined],
        [second, undefined],
      ];
    const isWhite =
      !second ||
      (isByTable && rounds.length < seats - 1
        ? hasWhiteByTable(a, b, seats)
        : leaning(first) <= leaning(second));
    return [isWhite ? [first, second] : [second, first]];
  });
  return sortedBy(pairs, ([white, black]) => (black ? -white.points - black.points : 1)).map(
    ([white, black]) => ({
      white: white.id,
      ...(black && { black: black.id }),
    }),
  );
}
