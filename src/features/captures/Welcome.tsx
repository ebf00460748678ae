import { memo, type JSX } from 'react';
import { samePosition } from '../../core/board/position';
import type { RulesId } from '../../core/board/rule-sets';
import { RulesQuestion } from '../../draughts/which-rules/RulesChoice';
import { useT } from '../../i18n/language';
import { openPosition, positionNow } from './editing';
import { firstExample } from './examples';
import styles from './captures.module.css';

/** A position that the user has made or brought stays, and an example gives way to the new rules' own. */
function follow(rules: RulesId): void {
  const position = positionNow();
  if (samePosition(position, firstExample(position.rules))) openPosition(firstExample(rules));
}

/** What this is, for whoever has just come. */
export const Welcome = memo(function Welcome(): JSX.Element {
  const t = useT();
  return (
    <div className={styles.welcome}>
      <p>{t('app.tagline')}</p>
      <RulesQuestion onChosen={follow} />
    </div>
  );
});
