import { catching } from '../core/problem';
import { describeProblem } from '../i18n/problems';
import { ENGLISH } from '../i18n/english';
import { DamaError } from './error';

/** Gives a refusal its English words. */
export function checked<Value>(read: () => Value): Value {
  const { value, problem } = catching(read);
  if (problem) throw new DamaError(problem.kind, describeProblem(ENGLISH, problem));
  return value;
}
