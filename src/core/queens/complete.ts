import { allSquares, ascending, columnOf, rowOf, type Square } from '../board/square';
import { seededRandom, sortedBy, type Random } from '../tasks/random';
import type { Task } from '../tasks/task';
import { attacks, clashes, type QueensQuestion, type Solution } from './question';

/** The safe squares of the column or row that has fewest, or none if some line has run out. */
function tightestLine(safe: readonly Square[], linesLeft: number): Square[] {
  let tightest: Square[] | undefined;
  for (const lineOf of [columnOf, rowOf]) {
    const lines = new Map<number, Square[]>();
    for (const square of safe) {
      const line = lines.get(lineOf(square));
      if (line) line.push(square);
      else lines.set(lineOf(square), [square]);
    }
    if (lines.size < linesLeft) return [];
    for (const line of lines.values())
      if (line.length < (tightest?.length ?? Infinity)) tightest = line;
  }
  return tightest ?? [];
}

interface Dive {
  readonly question: QueensQuestion;
  readonly random: Random;
  triesLeft: number;
}

function* extend(
  dive: Dive,
  queens: readonly Square[],
  safe: readonly Square[],
): Task<readonly Square[] | undefined> {
  const { size, oneOf } = dive.question;
  const needsMark = oneOf.length > 0 && !queens.some((queen) => oneOf.includes(queen));
  if (queens.length === size) return needsMark ? undefined : queens;
  const options = needsMark
    ? safe.filter((square) => oneOf.includes(square))
    : tightestLine(safe, size - queens.length);
  for (const queen of sortedBy(options, dive.random)) {
    if (dive.triesLeft-- <= 0) break;
    yield;
    const found = yield* extend(dive, [...queens, queen], safeFrom([queen], safe));
    if (found) return found;
  }
  return undefined;
}

const safeFrom = (queens: readonly Square[], squares: readonly Square[]): Square[] =>
  squares.filter((square) => queens.every((queen) => queen !== square && !attacks(queen, square)));

/**
 * A solution that keeps the fixed queens, or nothing if there is none. An unlucky early choice can
 * cost hours, so the search starts afresh with twice the patience; only a dive that ends by itself
 * proves that there is no solution.
 */
export function* completeQueens(question: QueensQuestion): Task<Solution | undefined> {
  const fixed = [...new Set(question.fixed)];
  if (clashes(fixed).length > 0) return undefined;
  const safe = safeFrom(fixed, allSquares(question.size));
  const random = seededRandom('queens');
  for (let patience = 4 * question.size; ; patience *= 2) {
    const dive = { question, random, triesLeft: patience };
    const queens = yield* extend(dive, fixed, safe);
    if (queens) return queens.toSorted(ascending).map(rowOf);
    if (dive.triesLeft >= 0) return undefined;
  }
}
