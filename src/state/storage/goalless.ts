import * as v from 'valibot';
import { localStore } from './local-store';

/** The positions last found to be no exercise, by key. Finding that out can take a second each. */
const goalless = localStore(
  'dama.goalless',
  v.object({ keys: v.optional(v.array(v.string()), []) }),
);

const MOST_KEPT = 5000;

export const useGoalless = (): readonly string[] => goalless.use(({ keys }) => keys);

/** `haveGoals` may be shorter than `keys`. */
export function noteGoals(keys: readonly string[], haveGoals: readonly boolean[]): void {
  const found = new Map(haveGoals.map((hasGoal, i) => [keys[i]!, hasGoal]));
  const known = new Set(goalless.use.getState().keys);
  if ([...found].every(([key, hasGoal]) => hasGoal !== known.has(key))) return;
  goalless.update(({ keys: kept }) => ({
    keys: [...new Set([...kept, ...found.keys()])]
      .filter((key) => !found.get(key))
      .slice(-MOST_KEPT),
  }));
}
