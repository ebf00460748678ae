import { useEffect, useEffectEvent, useState } from 'react';
import type { Position } from '../../core/board/position';
import { useJob, type JobState } from '../../workers/use-job';
import { PAGE_SIZE } from './routes/use-route-list';
import { useEditor } from './store';

export interface SolvedPosition {
  readonly position: Position;
  readonly job: JobState<'solve'>;
}

/** Most answers come sooner than this, and nobody sees so short a wait. */
const GRACE = 24;

/**
 * The position to show, with its own search. An edit waits a moment for its answer, so that both
 * appear in one frame and the panel does not blink empty in between.
 */
export function useSolvedPosition(): SolvedPosition {
  const position = useEditor(({ diagram }) => diagram.position);
  const job = useJob('solve', [position, PAGE_SIZE]);
  const [shown, show] = useState({ position, job });
  const isReady = shown.position === position || (job.result ?? job.progress) !== undefined;
  if (isReady && shown.job !== job) show({ position, job });

  const giveUp = useEffectEvent(() => show({ position, job }));
  useEffect(() => {
    if (isReady) return undefined;
    const timer = setTimeout(giveUp, GRACE);
    return () => clearTimeout(timer);
  }, [isReady]);
  return shown;
}
