import type { JSX } from 'react';
import { RULE_SETS, type MoveRules, type RulesId } from '../../core/board/rule-sets';
import { useT } from '../../i18n/language';
import { describeRule } from '../../i18n/rule-card';
import { bringIntoView } from '../../ui/controls/reveal';

const CARD: readonly (keyof MoveRules)[] = [
  'priority',
  'lines',
  'kings',
  'menCaptureBackward',
  'menTakeKings',
  'lifting',
  'turnBack',
  'crowning',
];

export default function RuleList({ rules }: { rules: RulesId }): JSX.Element {
  const t = useT(rules);
  return (
    <ul ref={bringIntoView}>
      {CARD.filter((rule) => rule !== 'menTakeKings' || !RULE_SETS[rules].menTakeKings).map(
        (rule) => (
          <li key={rule}>{describeRule(t, rules, rule)}</li>
        ),
      )}
    </ul>
  );
}
