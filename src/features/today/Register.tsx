import type { JSX } from 'react';
import { takenIn } from '../../core/live/room-lesson';
import { noteOn } from '../../core/school/notes';
import type { SchoolClass } from '../../core/school/records';
import { byName } from '../../draughts/classes/by-name';
import { useLanguage, useT } from '../../i18n/language';
import { useLesson } from '../../state/live/lesson';
import { beginLesson, usePupils, writeNote } from '../../state/school/classes';
import { useWholeSchool } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import styles from './today.module.css';

interface RegisterProps {
  readonly own: SchoolClass;
  readonly lesson: number;
  /** Its register is only being corrected. */
  readonly isPast: boolean;
}

/** Who is here. Everyone is, until their name is tapped. */
export function Register({ own, lesson, isPast }: RegisterProps): JSX.Element {
  const [t, { language }, school] = [useT(), useLanguage(), useWholeSchool()];
  const pupils = byName(usePupils(own.id), language);
  const room = useLesson();
  const seated = room.classId === own.id ? takenIn(room) : [];
  const absent = pupils.filter(({ id }) => noteOn(school, id, lesson)?.isAbsent);
  return (
    <section className="card stack" aria-label={t('today.here')}>
      <div className="spread wraps">
        <h3>
          {t('today.here')} ·{' '}
          {t('practice.position', { number: pupils.length - absent.length, total: pupils.length })}
        </h3>
        <small className="muted">{t('today.tapAbsent')}</small>
      </div>
      <div className={styles.names}>
        {pupils.map((pupil) => (
          <Button
            key={pupil.id}
            aria-label={t('today.absent', pupil)}
            aria-pressed={absent.includes(pupil)}
            aria-description={seated.includes(pupil.id) ? t('today.seated') : undefined}
            title={seated.includes(pupil.id) ? t('today.seated') : undefined}
            onClick={() => {
              // A class on paper presses nothing else.
              if (!isPast) beginLesson(own.id, lesson);
              writeNote(pupil, String(lesson), { isAbsent: !absent.includes(pupil) });
            }}
          >
            {seated.includes(pupil.id) && <Icon name="check" />}
            <span className="user-text">{pupil.name}</span>
          </Button>
        ))}
      </div>
    </section>
  );
}
