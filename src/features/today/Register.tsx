import type { JSX } from 'react';
import { takenIn } from '../../core/live/room-lesson';
import { WHOLE_YEAR, noteOn } from '../../core/school/notes';
import { type ClassPlace, registerOf } from '../../core/school/class-day';
import { absentToday, isBegunToday, isSameMeeting, registered } from '../../core/school/register';
import type { Pupil, SchoolClass } from '../../core/school/records';
import { findLive } from '../../core/school/school';
import { lessonCount } from '../../core/school/source';
import { useT } from '../../i18n/language';
import { useNameOrder } from '../../i18n/name-order';
import { useLesson } from '../../state/live/lesson';
import { markPresent, beginLesson, usePupils, writeNote } from '../../state/school/classes';
import { dispatch, schoolNow, useWholeSchool } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Checkbox } from '../../ui/controls/fields';
import { useNow } from '../../ui/use-now';
import styles from './today.module.css';

interface RegisterProps {
  readonly own: SchoolClass;
  readonly lesson: number;
  readonly place: ClassPlace;
}

/** Who is here. Everyone is, until their name is tapped. */
export function Register({ own, lesson, place }: RegisterProps): JSX.Element {
  // A past lesson's register is only being corrected.
  const [isPast, next] = [lesson < place.lesson, place.reached + 1];
  const [t, school] = [useT(), useWholeSchool()];
  const pupils = usePupils(own.id).toSorted(useNameOrder());
  const room = useLesson();
  const seated = room.classId === own.id ? takenIn(room) : [];
  const now = useNow();
  const holds = isBegunToday(own, lesson, now) || isSameMeeting(own, now);
  const away = (holds ? absentToday(school, own.id, now) : []).map(({ about }) => about);
  const absent = pupils.filter(({ id }) =>
    isPast ? noteOn(school, id, lesson)?.isAbsent : away.includes(id),
  );
  function toggle(pupil: Pupil): void {
    const isAbsent = !absent.includes(pupil);
    if (isPast) return writeNote(pupil, String(lesson), { isAbsent });
    if (!isAbsent) return markPresent(pupil);
    // A class on paper presses nothing else.
    beginLesson(own.id, lesson, true);
    const column = registerOf(findLive(schoolNow(), 'class', own.id) ?? own);
    writeNote(pupil, column, registered(noteOn(school, pupil.id, column), true, now));
  }
  const title = t(isPast ? 'today.wereHere' : 'today.here');
  return (
    <section className="card stack" aria-label={title}>
      <div className="spread wraps">
        <h3>
          {title} ·{' '}
          {t('practice.position', { number: pupils.length - absent.length, total: pupils.length })}
        </h3>
        {isPast ? (
          <Button onClick={() => beginLesson(own.id, lesson)}>{t('today.again')}</Button>
        ) : (
          <small className="muted">
            {t('today.tapAbsent')}{' '}
            {!isBegunToday(own, lesson, now) && t('today.tapBegins', { number: lesson })}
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
      {isBegunToday(own, lesson, now) && (
        <div>
          {own.begun?.before.some((other) => other >= lesson) && (
            <Checkbox
              label={t('today.revision')}
              checked={registerOf(own) === WHOLE_YEAR}
              onChange={(isRevision) =>
                void dispatch({ kind: 'call-revision', id: own.id, isRevision })
              }
            />
          )}
          <p role="status" className="muted">
            {next <= lessonCount(own.rules) && t('today.goesOn', { number: next })}
          </p>
        </div>
      )}
    </section>
  );
}
