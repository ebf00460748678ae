import { useState, type JSX } from 'react';
import type { Lesson } from '../../core/lessons/course';
import { makeHash } from '../../core/notation/link';
import type { SchoolClass } from '../../core/school/records';
import { findLive } from '../../core/school/school';
import { isBegunByGiving } from '../../core/school/class-day';
import { LessonPicture } from '../../draughts/art/LessonPicture';
import { CodeDialog, Materials, queryOf } from '../../draughts/plans/Materials';
import { nameOfLesson } from '../../i18n/course';
import { useDates, useT } from '../../i18n/language';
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
import { useLessonSet } from '../../state/routing/use-linked-set';
import { beginLesson, chooseClass } from '../../state/school/classes';
import { schoolNow, dispatch, useSchool } from '../../state/school/store';
import { workOn } from '../../state/school/work';
import { teacherOfTab } from '../../state/sync/account';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { Icon } from '../../ui/controls/Icon';
import { todayPage } from './page';
import styles from './today.module.css';

interface LessonProps {
  readonly own: SchoolClass | undefined;
  readonly lesson: Lesson;
}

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

/** With a server it reaches each pupil's home by itself. Without one they need its link, which is shown at once. */
function GiveHomework({ own, lesson }: LessonProps): JSX.Element {
  const [t, writeDate] = [useT(), useDates()];
  const set = useLessonSet({ rules: lesson.rules, lesson: lesson.number, part: 'homework' });
  const assignment = own && workOn(set, own.id).assignment;
  const givenAt = useSchool((school) => findLive(school, 'assignment', assignment?.id)?.givenAt);
  const [isSharing, setSharing] = useState(false);
  function give(): void {
    if (own) chooseClass(own.id);
    if (own && isBegunByGiving(schoolNow(), own, lesson.number, Date.now()))
      beginLesson(own.id, lesson.number);
    if (assignment) void dispatch({ kind: 'give', assignment });
    setSharing(!teacherOfTab || !own || givenAt !== undefined);
  }
  return (
    <>
      <Button main onClick={give}>
        {givenAt !== undefined && <Icon name="check" />}
        {t(givenAt === undefined ? 'today.give' : 'today.homeworkLink')}
      </Button>
      <p role="status" className="muted">
        {givenAt !== undefined &&
          t(teacherOfTab ? 'today.sent' : 'today.given', { date: writeDate(givenAt) })}
      </p>
      {isSharing && (
        <CodeDialog
          title={set.name}
          query={queryOf(lesson, 'homework')}
          work={set}
          onClose={() => setSharing(false)}
        />
      )}
    </>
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
