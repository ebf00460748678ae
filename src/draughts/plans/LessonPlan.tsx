import type { JSX, ReactNode } from 'react';
import type { Lesson } from '../../core/lessons/course';
import { termOf } from '../../core/lessons/syllabus';
import { timetableOf, type StageId, type Timetable } from '../../core/lessons/timetable';
import { makeHash } from '../../core/notation/link';
import { PASS_MARK } from '../../core/school/progress';
import type { Entry } from '../../core/sets/entry';
import { nameOfLesson } from '../../i18n/course';
import { useT } from '../../i18n/language';
import { QrCode } from '../../sharing/QrCode';
import { useFreshLinks } from '../../state/routing/links';
import { useLessonSet } from '../../state/routing/use-linked-set';
import { gamesOf } from '../match/lesson-games';
import { IdeaPicture } from '../view/PositionPicture';
import { StoryBoard } from './StoryBoard';
import styles from './plans.module.css';

function Point({ label, children }: { label: string; children: ReactNode }): JSX.Element {
  return (
    <p>
      <b>{label}</b> {children}
    </p>
  );
}

interface StageProps {
  readonly lesson: Lesson;
  readonly story: readonly Entry[];
  readonly timetable: Timetable;
}

function Arrive({ lesson: { rules, number, subject } }: StageProps): JSX.Element {
  const t = useT(rules);
  return <p>{t(number === 1 && subject.id === 'board' ? 'plan.arriveFirst' : 'plan.arrive')}</p>;
}

function Story({
  lesson: { rules, subject },
  story,
  timetable: { boards },
}: StageProps): JSX.Element {
  const t = useT(rules);
  return (
    <>
      <p>
        {t('plan.story')} {boards < story.length && t('plan.storyPart', { number: boards })}
      </p>
      <ol className={styles.slides}>
        {story.map((entry, i) => (
          <li key={i}>
            <StoryBoard entry={entry} />
          </li>
        ))}
      </ol>
      <Point label={t('plan.ask')}>{t(`plan.${subject.id}.first`)}</Point>
    </>
  );
}

function Exercises({ lesson: { rules, subject, exercises }, timetable }: StageProps): JSX.Element {
  const t = useT(rules);
  return (
    <>
      <Point label={t('plan.onWood')}>
        {t('plan.exercisesOnWood', { number: timetable.exercisesOnWood, total: exercises.length })}
      </Point>
      <Point label={t('plan.onTablets')}>{t('plan.exercises')}</Point>
      <Point label={t('plan.expect')}>{t(`plan.${subject.id}.mistake`)}</Point>
      <Point label={t('plan.slow')}>{t(`plan.${subject.id}.slow`)}</Point>
      <Point label={t('plan.quick')}>{t('plan.quickDo')}</Point>
    </>
  );
}

function Game({ lesson }: StageProps): JSX.Element {
  const t = useT(lesson.rules);
  const { position, name, task } = gamesOf(t, lesson)[0]!;
  return (
    <div className={styles.game}>
      <IdeaPicture position={position} line={[]} />
      <div>
        <Point label={`${name}.`}>{task}</Point>
        <Point label={t('plan.onWood')}>{t('plan.gameOnWood')}</Point>
        <Point label={t('plan.onTablets')}>
          {t('plan.game')} {t('plan.swap')}
        </Point>
      </div>
    </div>
  );
}

function Test(): JSX.Element {
  const t = useT();
  return <p>{t('plan.test', { number: PASS_MARK })}</p>;
}

function Close({ lesson: { rules, subject, homework } }: StageProps): JSX.Element {
  const t = useT(rules);
  return (
    <>
      <Point label={t('plan.ask')}>{t(`plan.${subject.id}.second`)}</Point>
      <p>
        {t('plan.homework', { count: homework.length })} {t('plan.packUp')}
      </p>
    </>
  );
}

const STAGES: Record<StageId, (props: StageProps) => JSX.Element> = {
  arrive: Arrive,
  story: Story,
  exercises: Exercises,
  game: Game,
  test: Test,
  close: Close,
};

/** Forty-five minutes, for someone who hardly knows the game, with wooden boards or with tablets. */
export function LessonPlan({ lesson }: { lesson: Lesson }): JSX.Element {
  const { rules, number, subject } = lesson;
  const t = useT(rules);
  const story = useLessonSet({ rules, lesson: number, part: 'story' }).entries;
  const timetable = timetableOf(number, story.length);
  const { linkTo, isReachable } = useFreshLinks();
  return (
    <article className={styles.plan}>
      <header>
        <div>
          <h2>{nameOfLesson(t, lesson)}</h2>
          <p className="muted">
            {t(`term.${termOf(number)}`)} · {t('setup.rulesAre', { rules: t(`rules.${rules}`) })}
          </p>
          <Point label={t('plan.aim')}>{t(`plan.${subject.id}.aim`)}</Point>
        </div>
        {isReachable && <QrCode link={linkTo(makeHash('learn', { rules, lesson: number }))} />}
      </header>
      <ol>
        {timetable.stages.map(([id, from, to]) => {
          const Stage = STAGES[id];
          return (
            <li key={id}>
              <h3>
                <span>{t('plan.minutes', { from, to })}</span> {t(`plan.stage.${id}`)}
              </h3>
              <Stage lesson={lesson} story={story} timetable={timetable} />
            </li>
          );
        })}
      </ol>
    </article>
  );
}
