import { parseSquares } from '../notation/squares';
import { parseWhole } from '../problem';
import { reportingAs } from '../tasks/task';
import { completeQueens } from './complete';
import { listSolutions, type Listing } from './list';
import {
  checkFixed,
  constructSolution,
  isUnconstrained,
  MAX_BY_HAND,
  MAX_CONSTRUCTED,
  MAX_COUNTED,
  type QueensQuestion,
} from './question';
import type { Strategy } from './strategies';

/** The largest board for a question: one solution is easy, a list is harder, a count hardest. */
const LARGEST = { one: MAX_CONSTRUCTED, list: MAX_BY_HAND, count: MAX_COUNTED };

export function parseQueensQuestion(
  size: string | number,
  fixed: string,
  oneOf: string,
  asked: keyof typeof LARGEST,
): QueensQuestion {
  const largest = LARGEST[asked === 'one' && fixed + oneOf !== '' ? 'list' : asked];
  const n = parseWhole(size, 1, largest);
  const question = { size: n, fixed: parseSquares(fixed, n), oneOf: parseSquares(oneOf, n) };
  checkFixed(question.fixed);
  return question;
}

/**
 * In the order of a strategy, `domains` by default. One solution of a large board, with no
 * strategy named, comes by a quicker way.
 */
export function* solveQueens(
  question: QueensQuestion,
  limit: number,
  strategy: Strategy | undefined,
): Listing {
  if (strategy || limit > 1 || question.size <= MAX_COUNTED)
    return yield* listSolutions(question, strategy);
  if (isUnconstrained(question)) return yield constructSolution(question.size);
  const solution = yield* reportingAs(undefined, completeQueens(question));
  yield solution;
}
