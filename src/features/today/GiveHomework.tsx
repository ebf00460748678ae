import { useState, type JSX } from 'react';
import type { Lesson } from '../../core/lessons/course';
import type { SchoolClass } from '../../core/school/records';
import { keyFor, findLive } from '../../core/school/school';
import { handedInAt } from '../../core/school/results';
import { isSameDay } from '../../core/school/timeline';
import { CodeDialog, queryOf } from '../../draughts/plans/Materials';
import { useDates, useT } from '../../i18n/language';
import { useLessonSet } from '../../state/routing/use-linked-set';
import { giveAssignment, chooseClass } from '../../state/school/classes';
import { dispatch, useSchool } from '../../state/school/store';
import { workOn } from '../../state/school/work';
import { teacherOfTab } from '../../state/sync/account';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { useNow } from '../../ui/use-now';

export interface LessonProps {
  readonly own: SchoolClass | undefined;
  readonly lesson: Lesson;
}

/** With a server it reaches each pupil's home by itself. Without one they need its link, which is shown at once. */
export function GiveHomework({ own, lesson }: LessonProps): JSX.Element {
  const [t, writeDate] = [useT(), useDates()];
  const set = useLessonSet({ rules: lesson.rules, lesson: lesson.number, part: 'homework' });
  const assignment = own && workOn(set, own.id).assignment;
  const givenAt = useSchool((school) => findLive(school, 'assignment', assignment?.id)?.givenAt);
  const isGiven = givenAt !== undefined;
  const isUntouched = useSchool((school) => handedInAt(school, assignment?.id ?? '').length === 0);
  const [isSharing, setSharing] = useState(false);
  const [wasTakenBack, setTakenBack] = useState(false);
  const now = useNow();
  function give(): void {
    if (own) chooseClass(own.id);
    if (assignment) giveAssignment(assignment);
    setSharing(!teacherOfTab || !own || isGiven);
  }
  function takeBack(): void {
    void dispatch({ kind: 'delete', keys: [keyFor('assignment', assignment!.id)] });
    setTakenBack(true);
  }
  return (
    <>
      <Button main onClick={give}>
        {isGiven && <Icon name="check" />}
        {t(isGiven ? 'today.homeworkLink' : 'today.give')}
      </Button>
      <p role="status" className="muted">
        {isGiven
          ? t(teacherOfTab ? 'today.sent' : 'today.given', { date: writeDate(givenAt) })
          : wasTakenBack && t('today.takenBack')}
      </p>
      {own && (isGiven ? isUntouched && isSameDay(givenAt, now) : wasTakenBack) && (
        <Button className="link-button" inactive={!isGiven} onClick={takeBack}>
          {t('today.takeBack')}
        </Button>
      )}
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
