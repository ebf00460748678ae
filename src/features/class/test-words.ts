import { passMarkOf, totalOf } from '../../core/school/pass-mark';
import { sentences } from '../../i18n/sentences';
import type { Translate } from '../../i18n/translate';
import type { TestTaken } from './term-passes';

/** A mark that falls short is given on the scale of the pass mark. */
export function describeTest(t: Translate, { term, best, isPassed }: TestTaken): string {
  if (!best) return t('report.absent', { term });
  if (isPassed) return `${t('report.passed', { term })} (${best.solved}/${best.asked}).`;
  const total = totalOf(best);
  return sentences(
    `${t(best.isUnfinished ? 'report.unfinished' : 'report.failed', { term })} (${best.solved}/${total}).`,
    t('report.passMark', { mark: passMarkOf(best), total }),
  );
}
