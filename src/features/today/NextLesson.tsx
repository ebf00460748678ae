import { type JSX } from 'react';
import type { Lesson } from '../../core/lessons/course';
import { makeHash } from '../../core/notation/link';
import { LessonPicture } from '../../draughts/art/LessonPicture';
import { Materials, queryOf } from '../../draughts/plans/Materials';
import { nameOfLesson } from '../../i18n/course';
import { useT } from '../../i18n/language';
import {
  giveRoomTo,
  isStale,
  lessonNow,
  openRoom,
  order,
  useLesson,
  useRoomClass,
} from '../../state/live/lesson';
import { navigate } from '../../state/routing/address';
import { useHasRelay, useHasTeachers } from '../../state/routing/links';
import { beginLesson, chooseClass } from '../../state/school/classes';
import { teacherOfTab } from '../../state/sync/account';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { GiveHomework, type LessonProps } from './GiveHomework';
import { todayPage } from './page';
import styles from './today.module.css';

/** It presents the story, and where there can be a room, opens it and has the tablets follow. */
function Start({ own, lesson }: LessonProps): JSX.Element {
  const t = useT();
  const [hasRelay, hasTeachers, roomClass] = [useHasRelay(), useHasTeachers(), useRoomClass()];
  const isOpen = useLesson((room) => !!room.secret && !isStale(room));
  function start(): void {
    if (own) beginLesson(own.id, lesson.number);
    if (hasRelay && (!hasTeachers || teacherOfTab)) {
      if (!isOpen) openRoom(own, lesson.number);
      else if (own && !roomClass) giveRoomTo(own);
      order({ type: 'teach', number: lesson.number });
      order({ type: 'mode', mode: 'follow' });
      if (Object.keys(lessonNow().seats).length === 0) order({ type: 'invite' });
    }
    navigate(makeHash('present', queryOf(lesson, 'story')));
  }
  // Another class's tablets must not be shown this lesson.
  if (isOpen && roomClass && roomClass.id !== own?.id)
    return (
      <LinkButton main primary href={makeHash('live')}>
        {t('today.endFirst', { name: roomClass.name })}
      </LinkButton>
    );
  return (
    <Button main primary inactive={hasRelay === undefined} onClick={start}>
      {t('today.start')}
    </Button>
  );
}

export function NextLesson({
  course,
  ...taught
}: LessonProps & { course: readonly Lesson[] }): JSX.Element {
  const { own, lesson } = taught;
  const t = useT(lesson.rules);
  return (
    <section
      className={`card stack ${styles.next}`}
      aria-label={t('course.lesson')}
      onClickCapture={() => own && chooseClass(own.id)}
    >
      <div className={styles.subject}>
        <LessonPicture subject={lesson.subject.id} />
        <h3>{nameOfLesson(t, lesson)}</h3>
        <Select
          label={t('today.other')}
          face={t('today.other')}
          value={lesson.number}
          options={course.map((other) => [other.number, nameOfLesson(t, other)])}
          onChange={(number) => todayPage.step({ lesson: number })}
        />
      </div>
      <div className={`row ${styles.presses}`}>
        <Start {...taught} />
        <GiveHomework {...taught} />
      </div>
      <Materials lesson={lesson} />
    </section>
  );
}
