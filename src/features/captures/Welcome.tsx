import { memo, useState, type JSX } from 'react';
import { samePosition } from '../../core/board/position';
import type { RulesId } from '../../core/board/rule-sets';
import { RulesQuestion } from '../../draughts/which-rules/RulesChoice';
import { useT } from '../../i18n/language';
import { readFromTab, writeToTab } from '../../state/tab-storage';
import { openPosition, positionNow } from './editing';
import { firstExample } from './examples';
import styles from './captures.module.css';

/** A position that the user has made or brought stays, and an example gives way to the new rules' own. */
function follow(rules: RulesId): void {
  const position = positionNow();
  if (samePosition(position, firstExample(position.rules))) openPosition(firstExample(rules));
}

/** A link brings its own rules and needs the room. It is settled once for a tab, or the board would shift at a first click. */
export function useIsWelcomed(): boolean {
  const [isWelcomed] = useState(() => {
    const position = positionNow();
    const answer =
      readFromTab('welcomed') ?? String(samePosition(position, firstExample(position.rules)));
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
      {asksRules && <RulesQuestion onChosen={follow} />}
    </div>
  );
});
