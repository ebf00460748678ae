import { useEffect } from 'react';
import { create } from 'zustand';
import type { LinkedSet } from '../routing/use-linked-set';

/** The set that a pupil is working on, and its position on screen, for a live lesson. */
export const useAtWork = create<{ set: LinkedSet | undefined; index: number }>(() => ({
  set: undefined,
  index: 0,
}));

export function useWorkingOn(set: LinkedSet, index: number): void {
  useEffect(() => {
    useAtWork.setState({ set, index });
    return () => useAtWork.setState({ set: undefined });
  }, [set, index]);
}
