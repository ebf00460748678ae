import type { ComponentProps, JSX, ReactNode } from 'react';
import type { Entry } from '../../core/sets/entry';
import { useWorkerIds } from '../../state/school/work';
import { WithMoves } from '../../ui/controls/WithMoves';
import { Workbench } from '../../ui/layout/Workbench';
import { Exercise } from '../exercise/Exercise';
import { noteMoves, ownMoves } from './own-moves';
import styles from './pupil.module.css';

interface RunnerProps extends ComponentProps<typeof Exercise> {
  /** It tells this exercise from the one before, which may have the same position. */
  readonly turn: string | number;
  /** Where the pupil stands in the run. */
  readonly heading: ReactNode;
  readonly children?: ReactNode;
}

/** One exercise of a run, be that a set, a test or More, for whoever is at the device. */
export function Runner({
  turn,
  heading,
  children,
  tried,
  onTried,
  ...exercise
}: RunnerProps): JSX.Element {
  const who = useWorkerIds().join();
  return (
    <Workbench layout="pupil" notice={heading}>
      <Exercise
        key={`${who} ${turn}`}
        {...exercise}
        tried={ownMoves(who, tried)}
        onTried={(next) => {
          noteMoves(who, next);
          onTried(next);
        }}
      />
      {children}
    </Workbench>
  );
}

/** The teacher's own words above a task. */
export function TaskWords({ title, note }: Pick<Entry, 'title' | 'note'>): JSX.Element | false {
  return (
    !!(title || note) && (
      <p
        className={`user-text ${styles.taskWords} shadowed`}
        data-words
        tabIndex={note ? 0 : undefined}
      >
        <strong>
          <WithMoves>{title}</WithMoves>
        </strong>{' '}
        <WithMoves>{note}</WithMoves>
      </p>
    )
  );
}
