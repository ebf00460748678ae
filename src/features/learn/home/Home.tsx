import { useEffect, type JSX } from 'react';
import type { Lesson } from '../../../core/lessons/course';
import { termsFor } from '../../../core/lessons/syllabus';
import { makeHash } from '../../../core/notation/link';
import type { Problem } from '../../../core/problem';
import { lessonOf } from '../../../core/school/source';
import { putCardAway } from '../../../draughts/pupil/AfterBreak';
import { ClassGoal } from '../../../draughts/pupil/ClassGoal';
import { Delivery } from '../../../draughts/pupil/Delivery';
import { PupilBar } from '../../../draughts/pupil/PupilBar';
import { WorkersPictures } from '../../../draughts/pupil/PupilPicture';
import { WhoseTurn } from '../../../draughts/pupil/WhoseTurn';
import { solvedOnDevice } from '../../../core/school/class-goal';
import { useT } from '../../../i18n/language';
import { useHasJoined } from '../../../state/live/role';
import { useHasRelay, useHasTeachers } from '../../../state/routing/links';
import { useIsChildsTab } from '../../../state/routing/visitor';
import { useDevice } from '../../../state/school/device';
import { useSchool } from '../../../state/school/store';
import {
  useHasCard,
  useHasPass,
  useTrail,
  useWorkersClass,
  useWorkersName,
} from '../../../state/school/work';
import { teacherOfTab } from '../../../state/sync/account';
import { Button, LinkButton } from '../../../ui/controls/Button';
import { Icon } from '../../../ui/controls/Icon';
import { ProblemAlert } from '../../../ui/controls/ProblemAlert';
import { noteHomeUnder } from '../page';
import { MOST_STARS, stopToContinue, usePassed, type LessonStanding } from '../standing';
import { ForAdults, LessonRules } from './ForAdults';
import { Homework } from './Homework';
import { Path } from './Path';
import { NextUp, Tiles } from './Tiles';
import { isDone, useTasks } from './use-tasks';
import styles from './home.module.css';

/** The way out for one who has shown a card. A live lesson has its own. */
function Finished(): JSX.Element | false {
  const [t, hasCard, hasJoined] = [useT(), useHasCard(), useHasJoined()];
  return hasCard && !hasJoined && <Button onClick={putCardAway}>{t('card.done')}</Button>;
}

/** The way in, where the school has cards. */
function HaveCard(): JSX.Element | false {
  const [t, hasPass, hasJoined] = [useT(), useHasPass(), useHasJoined()];
  const takesCards = [useHasRelay(), useHasTeachers()].every(Boolean) && !teacherOfTab;
  return (
    takesCards &&
    !hasPass &&
    !hasJoined && <LinkButton href={makeHash('card')}>{t('card.have')}</LinkButton>
  );
}

/** With no server the count is from the last link, and may not have the pupil's own work yet. */
function OurGoal(): JSX.Element | false {
  const [classId, { count, of }] = [useWorkersClass(), useDevice(({ classSolved }) => classSolved)];
  const own = useSchool((school) => solvedOnDevice(school, of));
  return (
    classId === of && (
      <div className={styles.ours}>
        <ClassGoal solved={Math.max(count, own)} />
      </div>
    )
  );
}

interface HomeProps {
  readonly course: readonly Lesson[];
  readonly standings: readonly LessonStanding[];
  readonly problem: Problem | undefined;
}

/** A pupil's home: what to do today, and the path through the year. */
export function Home({ course, standings, problem }: HomeProps): JSX.Element {
  const { rules } = course[0]!;
  const t = useT(rules);
  const [name, trail, passed] = [useWorkersName(), useTrail(rules), usePassed(course)];
  const [hasCard, isChilds] = [useHasCard(), useIsChildsTab()];
  useEffect(() => noteHomeUnder(rules), [rules]);
  const next = stopToContinue(trail, standings, passed);
  const stars = standings.reduce((sum, own) => sum + own.stars, 0);
  const hasBegun = trail.lesson > 0 || standings.some(({ solved }) => solved > 0);
  const tasks = useTasks();
  // Whoever helps at home has the homework before them, begun or not.
  const due = tasks.flatMap((task) => (!isDone(task) && lessonOf(task.assignment.source)) || []);
  const present = due.find((own) => own.rules === rules)?.lesson ?? trail.lesson;
  return (
    <div className={styles.home}>
      {isChilds && (
        <PupilBar title="Dama" isShared>
          <Finished />
        </PupilBar>
      )}
      <div className="stack">
        <ProblemAlert problem={problem} />
        <div className={styles.holder}>
          <WorkersPictures />
          <div>
            <h2 className="headline user-text">
              {name ? t('learn.titleFor', { name }) : t('learn.title')}
            </h2>
            <p role="status" className={styles.total}>
              <Icon name="star" />
              {next
                ? t('learn.starsOf', { count: stars, total: MOST_STARS * course.length })
                : t('learn.complete')}
            </p>
            {hasBegun && <Delivery />}
          </div>
        </div>
        <Homework tasks={tasks} />
        {next && <NextUp stop={next} course={course} standings={standings} hasBegun={hasBegun} />}
        <Tiles course={course} trail={trail} />
        <OurGoal />
        <div className="row">
          {!isChilds && <Finished />}
          <HaveCard />
          <WhoseTurn />
          {!isChilds && !hasCard && <LessonRules rules={rules} />}
        </div>
      </div>
      <div className="stack">
        {termsFor(rules).map((term) => (
          <Path
            key={term}
            term={term}
            course={course}
            standings={standings}
            isPassed={passed.includes(term)}
            next={next}
          />
        ))}
        {isChilds && <ForAdults lesson={course[present - 1] ?? course[0]!} />}
      </div>
    </div>
  );
}
