import type { ComponentProps, JSX, ReactNode } from 'react';
import { useWorkerIds } from '../../state/school/work';
import { Workbench } from '../../ui/layout/Workbench';
import { Exercise } from '../exercise/Exercise';
import { noteMoves, ownMoves } from './own-moves';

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
