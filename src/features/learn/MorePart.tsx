import type { JSX } from 'react';
import { oneTo } from '../../core/board/square';
import type { Lesson } from '../../core/lessons/course';
import { LessonPicture } from '../../draughts/art/LessonPicture';
import { Prize } from '../../draughts/pupil/Prize';
import { useT } from '../../i18n/language';
import { useTrail } from '../../state/school/work';
import { LinkButton } from '../../ui/controls/Button';
import { Dots } from '../../ui/controls/Dots';
import { LoosePuzzle } from './LoosePuzzle';
import { hashOf, type LearnPage } from './page';
import { noteWorkOn } from './standing';
import {
  afterPuzzle,
  dayOf,
  runAfter,
  STICKER_RUN,
  streamOf,
  withSlip,
  withSolve,
} from '../../core/lessons/stream';
import pupil from '../../draughts/pupil/pupil.module.css';
import styles from './learn.module.css';

/** Fresh puzzles without end, and the lesson's sticker. */
export function MorePart({ page, lesson }: { page: LearnPage; lesson: Lesson }): JSX.Element {
  const { rules, number, subject } = lesson;
  const t = useT(rules);
  const trail = useTrail(rules);
  const stream = streamOf(trail, number);
  const { level, turn, again } = stream;
  const hasSticker = trail.stickers.includes(number);
  const picture = <LessonPicture subject={subject.id} />;

  function heading(isSolved: boolean): JSX.Element {
    const run = hasSticker ? STICKER_RUN : isSolved ? runAfter(stream) : stream.run;
    const name = hasSticker
      ? t('stickers.yours')
      : t('stickers.run', { count: run, total: STICKER_RUN });
    return (
      <p className={`${pupil.taskProgress} ${styles.more}`}>
        {again ? t('more.again') : t('more.level', { level: level + 1, count: stream.solved })}
        <span
          className={styles.toSticker}
          role="img"
          aria-label={name}
          title={name}
          data-won={hasSticker || undefined}
        >
          {!hasSticker && <Dots done={oneTo(STICKER_RUN).map((step) => step <= run)} />}
          {picture}
        </span>
      </p>
    );
  }
  return (
    <>
      <LoosePuzzle
        page={page}
        task={again ?? { lesson, level, seed: String(turn) }}
        turn={turn}
        heading={heading}
        onSlip={(row) => noteWorkOn(lesson, (own) => withSlip(own, number, row, dayOf(new Date())))}
        onSolve={() => noteWorkOn(lesson, (own) => withSolve(own, number))}
        onLeave={(row, isSolved) =>
          noteWorkOn(lesson, (own) => afterPuzzle(own, number, row, isSolved, dayOf(new Date())))
        }
      >
        <LinkButton href={hashOf({ lesson: number, part: 'game' })}>{t('learn.toGame')}</LinkButton>
      </LoosePuzzle>
      <Prize count={Number(hasSticker)} text={t('stickers.won')}>
        {picture}
      </Prize>
    </>
  );
}
