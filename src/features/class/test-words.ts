import { LESSONS_PER_TERM } from '../../core/lessons/syllabus';
import { PASS_MARK } from '../../core/school/progress';
import { sentences } from '../../i18n/sentences';
import type { Translate } from '../../i18n/translate';
import type { TestTaken } from './term-passes';

/** A mark that falls short is given on the scale of the pass mark: of all ten positions, or in the teacher's points. */
export function describeTest(t: Translate, { term, best, isPassed }: TestTaken): string {
  if (!best) return t('report.absent', { term });
  if (isPassed) return `${t('report.passed', { term })} (${best.solved}/${best.asked}).`;
  const total = Math.max(best.asked, LESSONS_PER_TERM);
  return sentences(
    `${t(best.isUnfinished ? 'report.unfinished' : 'report.failed', { term })} (${best.solved}/${total}).`,
    t('report.passMark', { mark: Math.ceil((PASS_MARK * total) / LESSONS_PER_TERM), total }),
  );
}
