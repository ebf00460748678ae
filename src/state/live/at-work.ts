import { useEffect } from 'react';
import { create } from 'zustand';
import type { Score, Work } from '../../core/school/progress';

interface AtWork {
  readonly work: Work;
  readonly scores: readonly Score[];
  /** The position on screen. */
  readonly index: number;
  /** Of a pair, the one who is taking a test. */
  readonly taker: string | undefined;
}

/** What a pupil is working on, for a live lesson. */
export const useAtWork = create<AtWork | undefined>(() => undefined);

export function useWorkingOn(
  work: Work,
  scores: readonly Score[],
  index: number,
  taker?: string,
): void {
  useEffect(() => {
    useAtWork.setState({ work, scores, index, taker }, true);
    return () => useAtWork.setState(undefined, true);
  }, [work, scores, index, taker]);
}
