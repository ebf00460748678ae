import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useJob, useLatest, type JobState } from '../../workers/use-job';
import type { BoardPage } from './page';
import { PAGE_SIZE } from './routes/use-route-list';

export interface SolvedPage {
  readonly page: BoardPage;
  readonly job: JobState<'solve'>;
}

/** Most answers come sooner than this, and nobody sees so short a wait. */
const GRACE = 24;

/**
 * The page to show, with its position's search. An edit waits a moment for its answer, so that both
 * appear in one frame and the panel does not blink empty in between.
 */
export function useSolvedPage(page: BoardPage): SolvedPage {
  const { position } = page.diagram;
  const job = useJob('solve', [position, PAGE_SIZE]);
  const [overdue, setOverdue] = useState(position);
  const isReady = overdue === position || (job.result ?? job.progress) !== undefined;
  const giveUp = useEffectEvent(() => setOverdue(position));
  useEffect(() => {
    if (isReady) return undefined;
    const timer = setTimeout(giveUp, GRACE);
    return () => clearTimeout(timer);
  }, [isReady]);
  const current = useMemo(() => ({ page, job }), [page, job]);
  return useLatest(isReady ? current : undefined, undefined) ?? current;
}
