import type { JSX } from 'react';
import type { ClassPlace } from '../../core/school/diary';
import { TAUGHT_AS, type SchoolClass } from '../../core/school/records';
import { lessonCount } from '../../core/school/source';
import { isSameDay } from '../../core/school/timeline';
import { useDates, useT } from '../../i18n/language';
import { dispatch } from '../../state/school/store';
import { Select } from '../../ui/controls/fields';
import { useNow } from '../../ui/use-now';
import styles from './today.module.css';

interface DiaryProps {
  readonly own: SchoolClass;
  readonly lesson: number;
  readonly place: ClassPlace;
}

/** What Dama has written down for today, and for the lesson that is shown. The teacher has the last word. */
export function DiaryLines({ own, lesson, place }: DiaryProps): JSX.Element | false {
  const [t, writeDate, now] = [useT(), useDates(), useNow()];
  const entries = place.diary.filter(
    (entry) => entry.lesson === lesson || isSameDay(entry.at, now),
  );
  const next = place.reached + 1;
  return (
    entries.length > 0 && (
      <>
        <h4>{t('diary.title')}</h4>
        {entries.map((entry, i) => {
          const name = t('diary.entry', { number: entry.lesson, date: writeDate(entry.at) });
          return (
            <div key={i} className={`spread ${styles.entry}`}>
              <span aria-hidden>{name}</span>
              <Select
                label={name}
                value={entry.as}
                options={TAUGHT_AS.map((as) => [as, t(`diary.${as}`)])}
                onChange={(as) =>
                  void dispatch({ ...entry, kind: 'correct-diary', id: own.id, as })
                }
              />
            </div>
          );
        })}
        <p role="status" className="muted">
          {next <= lessonCount(own.rules) && t('today.goesOn', { number: next })}
        </p>
      </>
    )
  );
}
