import type { JSX } from 'react';
import { goalsAround } from '../../core/school/class-goal';
import { useT } from '../../i18n/language';
import { Icon } from '../../ui/controls/Icon';
import styles from './ClassGoal.module.css';

export function ClassGoal({ solved }: { solved: number }): JSX.Element {
  const t = useT();
  const { reached, next } = goalsAround(solved);
  return (
    <section className={styles.goal} aria-label={t('classGoal.title')}>
      <p>
        <strong>{t('classGoal.title')}</strong> {t('classGoal.solved', { solved, total: next })}
      </p>
      <span className={styles.track} aria-hidden>
        <i style={{ width: `${(100 * solved) / next}%` }} />
      </span>
      <Icon name="flag" />
      {reached > 0 && <small>{t('classGoal.reached', { total: reached })}</small>}
    </section>
  );
}
