import { useMemo, useState, type JSX } from 'react';
import { oneTo } from '../../core/board/square';
import { isSlip, type ScoreEvent } from '../../core/judge/session';
import { parseRow, type Lesson } from '../../core/lessons/course';
import { Runner } from '../../draughts/pupil/Runner';
import { UNTOUCHED } from '../../draughts/exercise/tried';
import { useT } from '../../i18n/language';
import type { Stream } from '../../core/school/records';
import { useTrail } from '../../state/school/work';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import { useJob, type JobControls } from '../../workers/use-job';
import pupil from '../../draughts/pupil/pupil.module.css';
import { hashOf, learnPage, type LearnPage } from './page';
import { noteWorkOn } from './standing';
import { afterPuzzle, HARDEST, streamOf, withSlip } from './stream';
import styles from './learn.module.css';

/** The same level and turn always give the same puzzle, so a reload keeps it. */
function usePuzzle(
  lesson: Lesson,
  { level, turn, again }: Stream,
): { row: string | undefined; job: JobControls } {
  const job = useJob('morePuzzle', again ? undefined : [lesson, level / HARDEST, String(turn)]);
  return { row: again ?? job.result, job };
}

/** Fresh puzzles without end. */
export function MorePart({ page, lesson }: { page: LearnPage; lesson: Lesson }): JSX.Element {
  const { rules, number } = lesson;
  const t = useT(rules);
  const stream = streamOf(useTrail(rules), number);
  const { row, job } = usePuzzle(lesson, stream);
  const entry = useMemo(() => row && parseRow(row, rules), [row, rules]);
  // Skip counts as a miss, so it goes once the puzzle is solved.
  const [solvedTurn, setSolvedTurn] = useState<number>();

  function score(event: ScoreEvent): void {
    if (isSlip(event)) noteWorkOn(lesson, (trail) => withSlip(trail, number, row!));
    else if (event.kind === 'solved') setSolvedTurn(stream.turn);
  }
  function goOn(isSolved: boolean): void {
    learnPage.step({ tried: UNTOUCHED });
    noteWorkOn(lesson, (trail) => afterPuzzle(trail, number, row!, isSolved));
  }
  const heading = (
    <p className={pupil.taskProgress}>
      <span className={styles.level} aria-hidden>
        {oneTo(HARDEST + 1).map((step) => (
          <i key={step} data-reached={step <= stream.level + 1 || undefined} />
        ))}
      </span>
      {stream.again
        ? t('more.again')
        : t('more.level', { level: stream.level + 1, count: stream.solved })}
    </p>
  );
  const toGame = (
    <LinkButton href={hashOf({ lesson: number, part: 'game' })}>{t('learn.toGame')}</LinkButton>
  );
  if (!entry)
    return (
      <div className="empty stack">
        <p role="status" className="headline is-long">
          {job.status !== 'failed' && t('more.looking')}
        </p>
        <Working job={job} />
        {toGame}
      </div>
    );
  return (
    <Runner
      turn={stream.turn}
      heading={heading}
      entry={entry}
      tried={page.tried}
      onTried={(tried) => learnPage.step({ tried })}
      onScore={score}
      next={{ label: t('action.next'), go: () => goOn(true) }}
    >
      <div className={`row ${styles.aside}`}>
        {solvedTurn !== stream.turn && (
          <Button onClick={() => goOn(false)}>{t('practice.skip')}</Button>
        )}
        {toGame}
      </div>
    </Runner>
  );
}
