import type { JSX } from 'react';
import { takenIn } from '../../core/live/room-lesson';
import { entriesOn, type ClassPlace } from '../../core/school/diary';
import { absentOn, hasMissed, lessonDaysOf } from '../../core/school/register';
import type { Pupil, SchoolClass } from '../../core/school/records';
import { useT } from '../../i18n/language';
import { useNameOrder } from '../../i18n/name-order';
import { useLesson } from '../../state/live/lesson';
import { beginLesson, markAbsent, markMissed, usePupils } from '../../state/school/classes';
import { useWholeSchool } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { useNow } from '../../ui/use-now';
import { DiaryLines } from './DiaryLines';
import styles from './today.module.css';

interface RegisterProps {
  readonly own: SchoolClass;
  readonly lesson: number;
  readonly place: ClassPlace;
}

/** Who is here. Everyone is, until their name is tapped. */
export function Register({ own, lesson, place }: RegisterProps): JSX.Element {
  const [t, school, now] = [useT(), useWholeSchool(), useNow()];
  const pupils = usePupils(own.id).toSorted(useNameOrder());
  const room = useLesson();
  const today = entriesOn(place.diary, now);
  const isTodays = lesson === place.lesson || today.some((entry) => entry.lesson === lesson);
  // A past lesson's register is only being corrected.
  const past = !isTodays &&
    place.had.includes(lesson) && {
      key: String(lesson),
      taughtAt: lessonDaysOf(school, own.id)[lesson],
    };
  const seated = room.classId === own.id && !past ? takenIn(room) : [];
  const away = absentOn(school, own.id, now);
  const absent = pupils.filter(({ id }) =>
    past ? hasMissed(school, id, past) : away.includes(id),
  );
  function toggle(pupil: Pupil): void {
    const isAbsent = !absent.includes(pupil);
    if (past) return markMissed(pupil, past, isAbsent);
    // A class on paper presses nothing else.
    if (isAbsent) beginLesson(own.id, lesson, 'register');
    markAbsent(pupil, isAbsent);
  }
  const title = t(past ? 'today.wereHere' : 'today.here');
  return (
    <section className="card stack" aria-label={title}>
      <div className="spread wraps">
        <h3>
          {title} ·{' '}
          {t('practice.position', { number: pupils.length - absent.length, total: pupils.length })}
        </h3>
        {past ? (
          <Button onClick={() => beginLesson(own.id, lesson)}>{t('today.again')}</Button>
        ) : (
          <small className="muted">
            {t('today.tapAbsent')}{' '}
            {/* It keeps its room, or the names would move under the finger. */}
            <span style={{ visibility: today.length > 0 ? 'hidden' : undefined }}>
              {t('today.tapBegins', { number: lesson })}
            </span>
          </small>
        )}
      </div>
      <div className={styles.names}>
        {pupils.map((pupil) => (
          <Button
            key={pupil.id}
            aria-label={t('today.absent', pupil)}
            aria-pressed={absent.includes(pupil)}
            aria-description={seated.includes(pupil.id) ? t('today.seated') : undefined}
            title={seated.includes(pupil.id) ? t('today.seated') : undefined}
            onClick={() => toggle(pupil)}
          >
            {seated.includes(pupil.id) && <Icon name="check" />}
            <span className="user-text">{pupil.name}</span>
          </Button>
        ))}
      </div>
      <DiaryLines own={own} lesson={lesson} place={place} />
    </section>
  );
}
