import type { JSX } from 'react';
import { MIN_SIZE, type Position } from '../../core/board/position';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { changeRules, newGame } from './actions';
import styles from './analyse.module.css';

export function GameSetup({ rules, size }: Position): JSX.Element {
  const t = useT(rules);
  return (
    <section className={`card ${styles.gameSetup}`} aria-label={t('setup.label')}>
      <RulesSelect value={rules} onChange={changeRules} />
      <SizeSelect value={size} min={MIN_SIZE} onChange={newGame} />
    </section>
  );
}
