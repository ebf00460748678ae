import type { JSX } from 'react';
import type { Hit } from '../../core/collection/explore';
import { RULE_SETS } from '../../core/board/rule-sets';
import { opponentOf } from '../../core/board/piece';
import { useT } from '../../i18n/language';
import { describeOutcomeOfGame } from '../../i18n/results';
import { Button } from '../../ui/controls/Button';
import styles from './GameRows.module.css';

export function GameRows({
  hits,
  onOpen,
}: {
  hits: readonly Hit[];
  onOpen: (hit: Hit) => void;
}): JSX.Element {
  const t = useT();
  return (
    <ul className={styles.rows} aria-label={t('games.list')}>
      {hits.map((hit) => {
        const { number, white, black, event, date, result } = hit;
        const { starts } = RULE_SETS[hit.rules];
        // Where Black starts, few would know which name had which colour.
        const name = starts === 'black' && result && result !== 'draw' && hit[result];
        const winner = name ? ` (${name})` : '';
        return (
          <li key={number}>
            <Button className="route-row" onClick={() => onOpen(hit)}>
              <span className="route-text user-text">
                {white || black
                  ? `${hit[starts] || '?'} – ${hit[opponentOf(starts)] || '?'}`
                  : t('games.numbered', { number: number + 1 })}{' '}
                <small>
                  {[result && describeOutcomeOfGame(t, result) + winner, event, date]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </span>
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
