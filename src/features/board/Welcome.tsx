import { memo, useState, type JSX } from 'react';
import { RulesQuestion } from '../../draughts/rules/RulesChoice';
import { useT } from '../../i18n/language';
import { readFromTab, writeToTab } from '../../state/storage/tab-storage';
import { followRules, isUntouched } from './editing';
import styles from './board.module.css';

/** A link brings its own rules and needs the room. It is settled once for a tab, or the board would shift at a first click. */
export function useIsWelcomed(): boolean {
  const [isWelcomed] = useState(() => {
    const answer = readFromTab('welcomed') ?? String(isUntouched());
    writeToTab('welcomed', answer);
    return answer === 'true';
  });
  return isWelcomed;
}

/** What this is, for whoever has just come. */
export const Welcome = memo(function Welcome({ asksRules }: { asksRules: boolean }): JSX.Element {
  const t = useT();
  return (
    <div className={styles.welcome}>
      <p>{t('app.tagline')}</p>
      {asksRules && <RulesQuestion onChosen={followRules} />}
    </div>
  );
});
