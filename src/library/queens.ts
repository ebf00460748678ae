import { parseQueensQuestion, solveQueens } from '../core/queens/answer';
import { countOnOneThread } from '../core/queens/count';
import type { QueensQuestion } from '../core/queens/question';
import { parseStrategy } from '../core/queens/strategies';
import { checkedAmount, checkedObject, checkedSquares, checkedText } from './arguments';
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

const questionOf = (
  n: number,
  { fixed = [], oneOf = [] }: QueensOptions,
  asked: 'one' | 'list' | 'count',
): QueensQuestion =>
  checked(() =>
    parseQueensQuestion(n, checkedSquares(fixed, 'fixed'), checkedSquares(oneOf, 'oneOf'), asked),
  );

/** Solutions, each as the row of every column's queen. */
export function queens(n: number, options: QueensOptions = {}): number[][] {
  const { strategy, limit: asked = 1 } = checkedObject(options, 'options');
  const limit = checkedAmount(asked, 'limit');
  const question = questionOf(n, options, strategy || limit > 1 ? 'list' : 'one');
  const listing = solveQueens(
    question,
    limit,
    checked(() => strategy && parseStrategy(checkedText(strategy, 'strategy'))),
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
  options: Pick<QueensOptions, 'fixed' | 'oneOf'> = {},
): number {
  return countOnOneThread(questionOf(n, checkedObject(options, 'options'), 'count')).solutions;
}
