import { useState, type JSX } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { useT } from '../../i18n/language';
import { lazyPart } from '../../ui/controls/lazy-part';
import styles from './RuleCard.module.css';

const RuleList = lazyPart(() => import('./RuleList'));

export function RuleCard({ rules }: { rules: RulesId }): JSX.Element {
  const t = useT(rules);
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={styles.ruleCard} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('rule.card')}</summary>
      {isOpen && <RuleList rules={rules} />}
    </details>
  );
}
