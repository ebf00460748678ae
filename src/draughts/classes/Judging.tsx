import { useState, type JSX } from 'react';
import type { Case } from '../../core/school/table';
import { useT } from '../../i18n/language';
import { useJudging } from './use-tables';
import styles from './Judging.module.css';

/** Has the cases judged, and shows how far that has got. */
export function Judging({ cases }: { cases: readonly Case[] }): JSX.Element | false {
  const t = useT();
  const [most, setMost] = useState(0);
  const left = cases.length;
  if (left > most || (left === 0 && most > 0)) setMost(left);
  useJudging(cases);
  return (
    left > 0 && (
      <p className={`muted ${styles.judging}`}>
        <progress aria-label={t('job.progress')} value={most - left} max={most} />
        {t('class.judging', { count: left })}
      </p>
    )
  );
}
