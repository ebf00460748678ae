import { useEffect, useLayoutEffect, useMemo, type JSX } from 'react';
import { makeRow, type Lesson } from '../../core/lessons/course';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { SetRun } from '../../draughts/pupil/SetRun';
import { Story } from '../../draughts/story/Story';
import { nameOfLesson } from '../../i18n/course';
import { useT } from '../../i18n/language';
import { useTrail, useWorkerIds } from '../../state/school/work';
import { isSlip, type ScoreEvent } from '../../core/judge/session';
import { useLessonSet } from '../../state/routing/use-linked-set';
import { Icon, type IconName } from '../../ui/controls/Icon';
import { GamePart } from './GamePart';
import { MorePart } from './MorePart';
import {
  goTo,
  hashOf,
  learnPage,
  LESSON_PARTS,
  stopAfter,
  type LearnPage,
  type LessonPart,
} from './page';
import { MOST_STARS, noteWorkOn, partToDo, toNextStar, type LessonStanding } from './standing';
import { dayOf, withMiss } from '../../core/lessons/stream';
import { Prize } from '../../draughts/pupil/Prize';
import { Stars } from './Stars';
import styles from './learn.module.css';

const ICONS: Record<LessonPart, IconName> = {
  story: 'book',
  exercises: 'check',
  more: 'plus',
  game: 'flag',
};

function PartLinks({
  lesson,
  current,
}: {
  lesson: Lesson;
  current: LearnPage['part'];
}): JSX.Element {
  const t = useT();
  return (
    <div className={styles.parts} role="group" aria-label={t('learn.parts')}>
      {LESSON_PARTS.map((part) => (
        <a
          key={part}
          className="button"
          href={hashOf({ lesson: lesson.number, part })}
          aria-current={part === current}
        >
          <Icon name={ICONS[part]} />
          <span>{t(`learn.part.${part}`)}</span>
        </a>
      ))}
    </div>
  );
}

interface PartProps {
  readonly page: LearnPage;
  readonly lesson: Lesson;
}

function StoryPart({ page, lesson }: PartProps): JSX.Element {
  const t = useT();
  const { entries } = useLessonSet({ rules: lesson.rules, lesson: lesson.number, part: 'story' });
  const boards = useMemo(() => entries.map((entry) => parseStudyEntry(entry).study), [entries]);
  function finish(): void {
    noteWorkOn(lesson, ({ stories }) => ({ stories: [...new Set([...stories, lesson.number])] }));
    goTo({ lesson: lesson.number, part: 'exercises' });
  }
  return (
    <Story
      boards={boards}
      bookmark={{ at: page.at ?? 0, beat: page.beat }}
      onTurn={(bookmark) => {
        noteWorkOn(lesson);
        learnPage.step(bookmark);
      }}
      onward={{ label: t('learn.yourTurn'), go: finish }}
    />
  );
}

function ExercisesPart({
  page,
  lesson,
  part,
  standing,
}: PartProps & { part: 'exercises' | 'homework'; standing: LessonStanding }): JSX.Element {
  const [t, who] = [useT(), useWorkerIds().join()];
  const { rules, number } = lesson;
  const set = useLessonSet({ rules, lesson: number, part });
  function noteTry(index: number, event: ScoreEvent): void {
    const entry = lesson[part][index]!;
    const { kind } = entry;
    noteWorkOn(lesson, (trail) =>
      isSlip(event) && typeof kind === 'string'
        ? withMiss(trail, makeRow(kind, entry), dayOf(new Date()))
        : {},
    );
  }
  const run = { set, place: page, onMove: learnPage.step, onScore: noteTry };
  if (part === 'homework') return <SetRun {...run} />;
  const { stars } = standing;
  const after = stopAfter(number);
  const onward = [
    {
      label: after.term ? t('learn.testOf', { term: after.term }) : t('learn.nextLesson'),
      go: () => goTo(after),
    },
    { label: t('learn.toMore'), go: () => goTo({ lesson: number, part: 'more' }) },
  ];
  const earned = (
    <p className={styles.earned}>
      <Stars count={stars} />
      {stars < MOST_STARS && t('learn.toNextStar', { count: toNextStar(standing) })}
    </p>
  );
  return (
    <>
      <SetRun {...run} onward={onward} earned={earned} />
      <Prize
        key={who}
        count={stars}
        text={t(stars === MOST_STARS ? 'learn.allStars' : 'learn.newStar')}
      >
        <Stars count={stars} />
      </Prize>
    </>
  );
}

/** A lesson's four parts in turn. */
export function LessonView({
  page,
  lesson,
  standing,
}: PartProps & { standing: LessonStanding }): JSX.Element {
  const { rules, number } = lesson;
  const t = useT(rules);
  const [who, trail] = [useWorkerIds().join(), useTrail(rules)];
  const part = page.part ?? partToDo(trail, number, standing);
  useLayoutEffect(() => learnPage.step({ part }), [part, page.part]);
  // A child who cannot begin the homework is the one whose parents need its help.
  useEffect(() => (part === 'homework' ? noteWorkOn(lesson) : undefined), [part, lesson, who]);
  const name = nameOfLesson(t, lesson);
  return (
    <>
      <PupilBar
        title={part === 'homework' ? t('learn.homeworkOf', { name }) : name}
        onLeave={() => goTo()}
      >
        <PartLinks lesson={lesson} current={part} />
      </PupilBar>
      {part === 'exercises' || part === 'homework' ? (
        <ExercisesPart key={part} page={page} lesson={lesson} part={part} standing={standing} />
      ) : part === 'more' ? (
        <MorePart key={who} page={page} lesson={lesson} />
      ) : part === 'game' ? (
        <GamePart lesson={lesson} />
      ) : (
        <StoryPart page={page} lesson={lesson} />
      )}
    </>
  );
}
