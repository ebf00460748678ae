import { useState, type JSX, type ReactNode } from 'react';
import { testOf, type Lesson } from '../../core/lessons/course';
import { endsTerm, NOTATION_LESSON, termOf } from '../../core/lessons/syllabus';
import { makeHash, type Query } from '../../core/notation/link';
import { giveWork, isStale, useLesson } from '../../state/live/lesson';
import { SetGallery } from '../sets/SetGallery';
import { nameOfLesson, taskOf, type SetPart } from '../../i18n/course';
import { useDates, useT } from '../../i18n/language';
import { CardsNote, ClassChoice, classQuery } from '../classes/ClassChoice';
import { LinkShare } from '../../sharing/LinkShare';
import { SaveButton } from '../../saving/SaveButton';
import { useLessonSet } from '../../state/routing/use-linked-set';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { giveAssignment, useChosenClass } from '../../state/school/classes';
import { useWholeSchool } from '../../state/school/store';
import { findLive } from '../../core/school/school';
import { sourceOfTest } from '../../core/school/source';
import { workOn, type WorkSet } from '../../state/school/work';
import { packSet } from '../../core/sets/set-link';
import { navigate } from '../../state/routing/address';
import { makeFlag } from '../../state/routing/params';
import { useCourse } from '../../state/use-course';
import { teacherOfTab } from '../../state/sync/account';
import styles from './plans.module.css';

export const queryOf = ({ rules, number }: Lesson, part?: SetPart): Query => ({
  rules,
  lesson: number,
  part,
});

interface CodeProps {
  readonly title: string;
  readonly query: Query;
  /** What the link gives to a class. A test is not given ahead. */
  readonly work?: WorkSet;
}

/** A tablet that is in a live lesson goes only where its room sends it, so a code would do nothing there. */
function ToRoom({ title, query }: CodeProps): JSX.Element | false {
  const [t, chosen] = [useT(), useChosenClass()];
  const hasTablets = useLesson(
    (room) => room.classId === chosen?.id && !isStale(room) && Object.keys(room.seats).length > 0,
  );
  function send(): void {
    giveWork(makeHash('learn', query), title);
    navigate(makeHash('live'));
  }
  return (
    hasTablets && (
      <div className="note stack">
        <p>{t('give.inRoom')}</p>
        <Button primary onClick={send}>
          {t('give.toRoom')}
        </Button>
      </div>
    )
  );
}

export function CodeDialog({
  title,
  query,
  work,
  onClose,
}: CodeProps & { onClose: () => void }): JSX.Element {
  const t = useT();
  const [school, chosen, writeDate] = [useWholeSchool(), useChosenClass(), useDates()];
  const assignment = chosen && work && workOn(work, chosen.id).assignment;
  const givenAt = findLive(school, 'assignment', assignment?.id)?.givenAt;
  const give = (): void => assignment && giveAssignment(assignment);
  return (
    <Dialog title={title} onClose={onClose}>
      <ClassChoice />
      {!work && <ToRoom title={title} query={query} />}
      <LinkShare
        hash={makeHash('learn', { ...query, ...classQuery(school, chosen) })}
        onUse={give}
      />
      {chosen && (work || !teacherOfTab) && <CardsNote own={chosen} />}
      {!work && <p className="muted">{t('give.test')}</p>}
      {assignment && (
        <div className="spread wraps">
          <p role="status" className="muted">
            {givenAt === undefined
              ? t('give.notYet')
              : t('class.givenOn', { date: writeDate(givenAt) })}
          </p>
          <Button primary={givenAt === undefined} inactive={givenAt !== undefined} onClick={give}>
            {t('give.now')}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

/** A button that shows pupils a link and its code. */
function CodeButton({ label, ...rest }: CodeProps & { label: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{label}</Button>
      {isOpen && <CodeDialog {...rest} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What a teacher needs in the lesson, each with one press. */
export function Materials({
  lesson,
  children,
}: {
  lesson: Lesson;
  children?: ReactNode;
}): JSX.Element {
  const t = useT(lesson.rules);
  const { rules, number } = lesson;
  const term = termOf(number);
  const exercises = useLessonSet({ rules, lesson: number, part: 'exercises' });
  const test = t('learn.testOf', { term });
  const course = useCourse(rules);
  const chosen = useChosenClass();
  function printTest(): void {
    const set = { name: test, entries: testOf(course, term, 0).map((entry) => taskOf(t, entry)) };
    // It gets a column of the grid, for its marks.
    if (chosen?.rules === rules) {
      const { assignment } = workOn({ ...set, source: sourceOfTest(rules, term, 0) }, chosen.id);
      giveAssignment(assignment);
    }
    const draw = makeFlag(number < NOTATION_LESSON);
    navigate(makeHash('worksheet', { set: packSet(set), qr: 0, draw }));
  }
  return (
    <div className={`row ${styles.materials}`}>
      {children}
      <CodeButton
        label={t('course.code')}
        title={nameOfLesson(t, lesson)}
        query={queryOf(lesson)}
        work={exercises}
      />
      <LinkButton href={makeHash('worksheet', queryOf(lesson, 'exercises'))}>
        {t('screen.worksheet')}
      </LinkButton>
      <LinkButton href={makeHash('worksheet', queryOf(lesson, 'homework'))}>
        {t('marks.homework')}
      </LinkButton>
      <Button onClick={() => print()}>{t('course.print')}</Button>
      {endsTerm(number) && (
        <>
          <CodeButton label={test} title={test} query={{ rules, term, part: 'test' }} />
          <Button onClick={printTest}>{t('plan.testOnPaper')}</Button>
        </>
      )}
    </div>
  );
}

function PartGallery({
  lesson,
  part,
}: {
  lesson: Lesson;
  part: 'exercises' | 'homework';
}): JSX.Element {
  const t = useT(lesson.rules);
  const query = queryOf(lesson, part);
  const set = useLessonSet({ rules: lesson.rules, lesson: lesson.number, part });
  return (
    <section className={`stack ${styles.part}`} aria-label={t(`course.${part}`)}>
      <div className="spread wraps">
        <h3>{t(`course.${part}`)}</h3>
        <div className="row">
          <CodeButton label={t('action.share')} title={set.name} query={query} work={set} />
          <LinkButton href={makeHash('present', query)}>{t('course.goThrough')}</LinkButton>
          <SaveButton label={t('course.copy')} name={set.name} entries={() => set.entries} />
        </div>
      </div>
      <SetGallery set={set} query={query} />
    </section>
  );
}

export function Positions({ lesson }: { lesson: Lesson }): JSX.Element {
  return (
    <>
      <PartGallery lesson={lesson} part="exercises" />
      <PartGallery lesson={lesson} part="homework" />
    </>
  );
}
