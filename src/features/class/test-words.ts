import { isPass, passMarkOf, totalOf } from '../../core/lessons/pass-mark';
import { sentences } from '../../i18n/sentences';
import type { Translate } from '../../i18n/translate';
import type { TestTaken } from './term-passes';

export function describeTest(t: Translate, { term, best, isAbsent }: TestTaken): string {
  if (!best) return t(isAbsent ? 'report.absent' : 'report.noResult', { term });
  const verdict = isPass(best) ? 'passed' : best.isUnfinished ? 'unfinished' : 'failed';
  return sentences(
    `${t(`report.${verdict}`, { term })} (${best.solved}/${best.asked}).`,
    !isPass(best) && t('report.passMark', { mark: passMarkOf(best), total: totalOf(best) }),
  );
}
