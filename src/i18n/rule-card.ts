import { RULE_SETS, type MoveRules, type RulesId } from '../core/board/rule-sets';
import type { Translate } from './translate';

function describePriority(t: Translate, { priority }: MoveRules): string {
  const [first, ...rest] = priority;
  if (!first) return t('rule.priority.any');
  return [
    t('rule.priority.first', { criterion: t(`rule.criterion.${first}`) }),
    ...rest.map((own, i) =>
      t(i === 0 ? 'rule.priority.then' : 'rule.priority.after', {
        criterion: t(`rule.criterion.${own}`),
      }),
    ),
  ].join(' ');
}

/** One sentence of a rule set's card, made from its data. */
export function describeRule(t: Translate, rules: RulesId, rule: keyof MoveRules): string {
  const play = RULE_SETS[rules];
  const sentences: Record<keyof MoveRules, () => string> = {
    lines: () => t(`rule.lines.${play.lines}`),
    menCaptureBackward: () => t(`rule.menCaptureBackward.${play.menCaptureBackward}`),
    menTakeKings: () => t(`rule.menTakeKings.${play.menTakeKings}`),
    kings: () => t(`rule.kings.${play.kings}`),
    lifting: () => t(`rule.lifting.${play.lifting}`),
    turnBack: () => t(`rule.turnBack.${play.turnBack}`),
    crowning: () => t(`rule.crowning.${play.crowning}`),
    priority: () => describePriority(t, play),
  };
  return sentences[rule]();
}
