import type { JSX } from 'react';
import type { Problem } from '../../core/problem';
import { useT } from '../../i18n/language';
import { describeProblem } from '../../i18n/problems';
import { Alert } from './messages';

export function ProblemAlert({
  problem,
}: {
  problem: Problem | undefined;
}): JSX.Element | undefined {
  const t = useT();
  return problem && <Alert>{describeProblem(t, problem)}</Alert>;
}
