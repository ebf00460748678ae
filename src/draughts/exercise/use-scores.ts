import { useEffect, useLayoutEffect, useMemo } from 'react';
import { exerciseKey, type Entry } from '../../core/sets/entry';
import { noteGoals, useGoalless } from '../../state/storage/goalless';
import { carryOver, useWork } from '../../state/progress';
import { useJob } from '../../workers/use-job';

/** How one position of a set stands for the pupil. One that is `unasked` is no exercise. */
export type Standing = 'solved' | 'open' | 'unasked';

export interface SetScores {
  readonly keys: readonly string[];
  readonly standings: readonly Standing[];
  readonly solved: number;
  /** The exercises among the positions. */
  readonly total: number;
}

export function useScores(entries: readonly Entry[]): SetScores {
  const work = useWork();
  const goalless = useGoalless();
  const keys = useMemo(() => entries.map(exerciseKey), [entries]);
  useLayoutEffect(() => carryOver(entries), [entries, work]);
  return useMemo(() => {
    const unasked = new Set(goalless);
    const standings = keys.map((key): Standing =>
      unasked.has(key) ? 'unasked' : work.scores[key]?.solved ? 'solved' : 'open',
    );
    const count = (wanted: Standing): number => standings.filter((own) => own === wanted).length;
    return { keys, standings, solved: count('solved'), total: keys.length - count('unasked') };
  }, [keys, work, goalless]);
}

/** Finds out in the background which positions are no exercise. */
export function useGoalCheck(entries: readonly Entry[]): void {
  const job = useJob('haveGoals', [entries]);
  const found = job.result ?? job.progress;
  useEffect(() => {
    if (found) noteGoals(entries.slice(0, found.length).map(exerciseKey), found);
  }, [entries, found]);
}
