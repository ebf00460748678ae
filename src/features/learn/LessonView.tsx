import { useLayoutEffect, useMemo, type JSX } from 'react';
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
import { goTo, hashOf, learnPage, LESSON_PARTS, type LearnPage, type LessonPart } from './page';
import { noteWorkOn, partToDo, type LessonStanding } from './standing';
import { withMiss } from './stream';
import styles from './learn.module.css';

const ICONS: Record<LessonPart, IconName> = {
  story: 'book',
  exercises: 'star',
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
}: PartProps & { part: 'exercises' | 'homework' }): JSX.Element {
  const t = useT();
  const { rules, number } = lesson;
  const set = useLessonSet({ rules, lesson: number, part });
  function noteTry(index: number, event: ScoreEvent): void {
    const entry = lesson[part][index]!;
    const { kind } = entry;
    noteWorkOn(lesson, (trail) =>
      isSlip(event) && typeof kind === 'string' ? withMiss(trail, makeRow(kind, entry)) : {},
    );
  }
  const onward = { label: t('learn.toMore'), go: () => goTo({ lesson: number, part: 'more' }) };
  return (
    <SetRun
      set={set}
      place={page}
      onMove={learnPage.step}
      onScore={noteTry}
      onward={part === 'exercises' ? onward : undefined}
    />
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
        <ExercisesPart key={part} page={page} lesson={lesson} part={part} />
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
