import { useEffect, useMemo } from 'react';
import { scoresOf, type Score, type Work } from '../../core/school/progress';
import type { Entry } from '../../core/sets/entry';
import { exerciseKey } from '../../core/sets/exercise';
import { useWholeSchool } from '../../state/school/store';
import { useWorkerIds, useWorkOn, type WorkSet } from '../../state/school/work';
import { noteGoals, useGoalless } from '../../state/storage/goalless';
import { useJob } from '../../workers/use-job';

/** How one position of a set stands for the pupil. One that is `unasked` is no exercise. */
export type Standing = 'solved' | 'open' | 'unasked';

export interface SetScores {
  readonly work: Work;
  readonly scores: readonly Score[];
  readonly standings: readonly Standing[];
  readonly solved: number;
  /** The exercises among the positions. */
  readonly total: number;
}

export function useScores(set: WorkSet): SetScores {
  const [school, pupils, work] = [useWholeSchool(), useWorkerIds(), useWorkOn(set)];
  const goalless = useGoalless();
  return useMemo(() => {
    const unasked = new Set(goalless);
    const scores = scoresOf(school, pupils, work);
    const standings = set.entries.map((entry, i): Standing =>
      unasked.has(exerciseKey(entry)) ? 'unasked' : scores[i]!.isSolved ? 'solved' : 'open',
    );
    const count = (wanted: Standing): number => standings.filter((own) => own === wanted).length;
    return {
      work,
      scores,
      standings,
      solved: count('solved'),
      total: scores.length - count('unasked'),
    };
  }, [school, pupils, work, set.entries, goalless]);
}

/** Finds out in the background which positions are no exercise. */
export function useGoalCheck(entries: readonly Entry[]): void {
  const job = useJob('haveGoals', [entries]);
  const found = job.result ?? job.progress;
  useEffect(() => {
    if (found) noteGoals(entries.slice(0, found.length).map(exerciseKey), found);
  }, [entries, found]);
}
