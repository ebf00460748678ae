import type { Study } from '../game/study';
import { makePaths, makeSquares } from '../notation/squares';
import type { Verdict } from '../school/grades';
import { isOneSided, type Step } from '../school/steps';
import type { Task } from '../tasks/task';
import { markTry } from './marks';
import { markOneSided } from './one-sided';
import type { Plan } from './plan';

/** The judge's word on one try, in the form in which it is kept. */
export function* verdictOn(study: Study, plan: Plan, step: Step): Task<Verdict> {
  const mark = isOneSided(step) ? markOneSided : markTry;
  const { verdict, line, refused } = yield* mark(study, plan, step);
  return {
    kind: verdict,
    line: makePaths(line.map(({ path }) => path)),
    ...(refused && { refused: makeSquares(refused) }),
  };
}
