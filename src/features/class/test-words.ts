import { isPass, passMarkOf, totalOf } from '../../core/lessons/pass-mark';
import { sentences } from '../../i18n/sentences';
import type { Translate } from '../../i18n/translate';
import type { TestTaken } from './term-passes';

export function describeTest(t: Translate, { term, best, isAbsent }: TestTaken): string {
  if (!best) return t(isAbsent ? 'report.absent' : 'report.noResult', { term });
  const right = `${best.solved}/${best.asked}`;
  if (isPass(best)) return `${t('report.passed', { term })} (${right}).`;
  return sentences(
    best.isUnfinished
      ? t('report.unfinished', { term, right })
      : `${t('report.failed', { term })} (${right}).`,
    t('report.passMark', { mark: passMarkOf(best), total: totalOf(best) }),
  );
}
