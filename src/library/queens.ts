import { parseQueensQuestion, solveQueens } from '../core/queens/answer';
import { countOnOneThread } from '../core/queens/count';
import { parseStrategy } from '../core/queens/strategies';
import { checked } from './checked';

export interface QueensOptions {
  /** Squares, such as `a1`, that must hold a queen. */
  readonly fixed?: readonly string[];
  /** Squares of which at least one must hold a queen. */
  readonly oneOf?: readonly string[];
  /** Sets the order of the solutions. */
  readonly strategy?: 'pairs' | 'permutations' | 'domains';
  /** How many solutions to return; one by default, and `Infinity` for all. */
  readonly limit?: number;
}

/** Solutions, each as the row of every column's queen. */
export function queens(
  n: number,
  { fixed = [], oneOf = [], strategy, limit = 1 }: QueensOptions = {},
): number[][] {
  const question = checked(() =>
    parseQueensQuestion(n, fixed.join(), oneOf.join(), strategy || limit > 1 ? 'list' : 'one'),
  );
  const listing = solveQueens(
    question,
    limit,
    checked(() => strategy && parseStrategy(strategy)),
  );
  const solutions: number[][] = [];
  while (solutions.length < limit) {
    const { done, value } = listing.next();
    if (done) break;
    if (value) solutions.push([...value]);
  }
  return solutions;
}

export function countQueens(
  n: number,
  { fixed = [], oneOf = [] }: Pick<QueensOptions, 'fixed' | 'oneOf'> = {},
): number {
  const question = checked(() => parseQueensQuestion(n, fixed.join(), oneOf.join(), 'count'));
  return countOnOneThread(question).solutions;
}
