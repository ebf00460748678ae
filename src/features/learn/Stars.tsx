import type { JSX } from 'react';
import { oneTo } from '../../core/board/square';
import { useT } from '../../i18n/language';
import { Icon } from '../../ui/controls/Icon';
import { MOST_STARS } from './standing';
import styles from './learn.module.css';

/** A lesson's stars, which are the only ones that Dama gives. */
export function Stars({ count }: { count: number }): JSX.Element {
  const t = useT();
  return (
    <span className={styles.stars} role="img" aria-label={t('learn.stars', { count })}>
      {oneTo(MOST_STARS).map((star) => (
        <span key={star} data-won={star <= count || undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
