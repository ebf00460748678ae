import { useMemo, type JSX, type ReactNode } from 'react';
import type { Lesson } from '../../core/lessons/course';
import { termOf } from '../../core/lessons/syllabus';
import { makeHash } from '../../core/notation/link';
import type { Entry } from '../../core/sets/entry';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { gamesOf } from '../../draughts/match/lesson-games';
import { SolutionPicture } from '../../draughts/view/PositionPicture';
import { beatsOf } from '../../draughts/story/beats';
import { nameOfLesson } from '../../i18n/course';
import { useT } from '../../i18n/language';
import { QrCode } from '../../sharing/QrCode';
import { useFreshLinks } from '../../state/routing/links';
import { useLessonSet } from '../../state/routing/use-linked-set';
import styles from './lesson-plans.module.css';

/** The minute at which each stage of the lesson begins, and the last ends. */
const MINUTES = { story: [0, 10], exercises: [10, 28], game: [28, 41], close: [41, 45] } as const;

function Stage({ id, children }: { id: keyof typeof MINUTES; children: ReactNode }): JSX.Element {
  const t = useT();
  const [from, to] = MINUTES[id];
  return (
    <li>
      <h3>
        <span>{t('plan.minutes', { from, to })}</span> {t(`plan.stage.${id}`)}
      </h3>
      {children}
    </li>
  );
}

function Point({ label, children }: { label: string; children: ReactNode }): JSX.Element {
  return (
    <p>
      <b>{label}</b> {children}
    </p>
  );
}

function Slide({ entry }: { entry: Entry }): JSX.Element {
  const t = useT();
  const [opening, ...rest] = useMemo(
    () => beatsOf(parseStudyEntry(entry).study, t('story.again')),
    [entry, t],
  );
  return (
    <li>
      <SolutionPicture entry={entry} />
      <p>
        {opening!.text}{' '}
        <span className="muted">{rest.map(({ text }) => `▸\u00a0${text}`).join(' ')}</span>
      </p>
    </li>
  );
}

/** Forty-five minutes, for someone who hardly knows the game. It prints on one sheet. */
export function LessonPlan({ lesson }: { lesson: Lesson }): JSX.Element {
  const {
    rules,
    number,
    subject: { id },
    exercises,
    homework,
  } = lesson;
  const t = useT(rules);
  const story = useLessonSet({ rules, lesson: number, part: 'story' });
  const games = gamesOf(t, lesson);
  const { linkTo, isReachable } = useFreshLinks();
  const term = termOf(number);
  return (
    <article className={styles.plan}>
      <style>{'@page { margin: 12mm }'}</style>
      <header>
        <div>
          <h2>{nameOfLesson(t, lesson)}</h2>
          <p className="muted">
            {t(`term.${term}`)} · {t('setup.rulesAre', { rules: t(`rules.${rules}`) })}
          </p>
          <Point label={t('plan.aim')}>{t(`plan.${id}.aim`)}</Point>
        </div>
        {isReachable && <QrCode link={linkTo(makeHash('learn', { rules, lesson: number }))} />}
      </header>
      <ol>
        <Stage id="story">
          <p>{t('plan.story')}</p>
          <ol className={styles.slides}>
            {story.entries.map((entry, i) => (
              <Slide key={i} entry={entry} />
            ))}
          </ol>
          <Point label={t('plan.ask')}>{t(`plan.${id}.first`)}</Point>
        </Stage>
        <Stage id="exercises">
          <p>{t('plan.exercises', { count: exercises.length })}</p>
          <Point label={t('plan.expect')}>{t(`plan.${id}.mistake`)}</Point>
          <Point label={t('plan.slow')}>
            {t(`plan.${id}.slow`)} {t('plan.slowGoal')}
          </Point>
          <Point label={t('plan.quick')}>{t('plan.quickDo')}</Point>
        </Stage>
        <Stage id="game">
          <p>
            {t('plan.game')}{' '}
            {games.length === 1 ? (
              <>
                <b>{games[0]!.name}.</b> {games[0]!.task}
              </>
            ) : (
              t('plan.standard')
            )}{' '}
            {t('plan.swap')}
          </p>
        </Stage>
        <Stage id="close">
          <Point label={t('plan.ask')}>{t(`plan.${id}.second`)}</Point>
          <p>
            {t('plan.homework', { count: homework.length })}{' '}
            {termOf(number + 1) !== term && t('plan.test')}
          </p>
        </Stage>
      </ol>
    </article>
  );
}
