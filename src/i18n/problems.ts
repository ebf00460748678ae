import type { Skipped } from '../core/reader/read';
import type { Problem } from '../core/problem';
import type { Translate } from './translate';

export const describeProblem = (t: Translate, problem: Problem): string =>
  t(`problem.${problem.kind}`, problem);

export function describeSkipped(t: Translate, { problem, place, title }: Skipped): string {
  const cause = describeProblem(t, problem);
  const placed = place
    ? t('problem.at', { line: String(place.line), column: String(place.column), cause })
    : cause;
  return title ? `${placed} (${title.slice(0, 80)})` : placed;
}
