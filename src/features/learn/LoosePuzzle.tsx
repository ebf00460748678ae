import { useMemo, useState, type JSX, type ReactNode } from 'react';
import { isSlip, type ScoreEvent } from '../../core/judge/session';
import { entryOfRow, type Lesson } from '../../core/lessons/course';
import { UNTOUCHED } from '../../draughts/exercise/tried';
import { Runner, TaskWords } from '../../draughts/pupil/Runner';
import { useT } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import { useJob } from '../../workers/use-job';
import { learnPage, type LearnPage } from './page';
import { HARDEST } from '../../core/lessons/stream';
import styles from './learn.module.css';

interface LoosePuzzleProps {
  readonly page: LearnPage;
  /** A row that was missed before, or what a new one is made from. The same seed gives the same puzzle, so a reload keeps it. */
  readonly task:
    string | { readonly lesson: Lesson; readonly level: number; readonly seed: string };
  readonly turn: number;
  readonly heading: (isSolved: boolean) => ReactNode;
  readonly onSlip: (row: string) => void;
  readonly onSolve: (row: string) => void;
  readonly onLeave: (row: string, isSolved: boolean) => void;
  /** Another way on. Only with one can the puzzle be skipped. */
  readonly children?: ReactNode;
}

/** A puzzle that belongs to no set: one of More, or of Five a day. */
export function LoosePuzzle({
  page,
  task,
  turn,
  heading,
  onSlip,
  onSolve,
  onLeave,
  children,
}: LoosePuzzleProps): JSX.Element {
  const { rules } = page;
  const t = useT(rules);
  const isKnown = typeof task === 'string';
  const job = useJob(
    'morePuzzle',
    isKnown ? undefined : [task.lesson, task.level / HARDEST, task.seed],
  );
  const row = isKnown ? task : job.result;
  const entry = useMemo(() => row && entryOfRow(row, rules), [row, rules]);
  const [solvedTurn, setSolvedTurn] = useState<number>();

  function score(event: ScoreEvent): void {
    if (isSlip(event)) return onSlip(row!);
    if (event.kind !== 'solved') return;
    setSolvedTurn(turn);
    onSolve(row!);
  }
  function goOn(isSolved: boolean): void {
    learnPage.step({ tried: UNTOUCHED });
    onLeave(row!, isSolved);
  }
  if (!entry)
    return (
      <div className="empty stack">
        <p role="status" className="headline is-long">
          {job.status !== 'failed' && t('more.looking')}
        </p>
        <Working job={job} />
        {children}
      </div>
    );
  return (
    <Runner
      turn={turn}
      heading={
        <>
          {heading(solvedTurn === turn)}
          <TaskWords {...entry} />
        </>
      }
      entry={entry}
      tried={page.tried}
      onTried={(tried) => learnPage.step({ tried })}
      onScore={score}
      next={{ label: t('action.next'), go: () => goOn(true) }}
    >
      <div className={`row ${styles.aside}`}>
        {/* Skip counts as a miss, so it goes once the puzzle is solved. */}
        {children && solvedTurn !== turn && (
          <Button onClick={() => goOn(false)}>{t('practice.skip')}</Button>
        )}
        {children}
      </div>
    </Runner>
  );
}
