import { create } from 'zustand';
import { JUDGE_VERSION, type Judged } from '../../core/school/grades';
import { VERDICTS, withDatabase } from '../storage/database';

/** The verdicts on all tries so far, by their position's key, so that equal tries are judged once. */

interface StoredJudged extends Judged {
  readonly key: string;
  readonly version: number;
}

/** A grid is drawn again at most this often while verdicts stream in. */
const SHOW_EVERY = 250;

const known = new Map<string, Judged>();

/** Nothing until what is stored has been read. */
export const useVerdicts = create<ReadonlyMap<string, Judged> | undefined>(() => undefined);

let shownAt = -Infinity;

export function showVerdicts(): void {
  shownAt = performance.now();
  useVerdicts.setState(new Map(known), true);
}

void withDatabase((database): Promise<StoredJudged[]> => database.getAll(VERDICTS))
  .catch(() => [])
  .then((rows) => {
    for (const row of rows) if (row.version === JUDGE_VERSION) known.set(row.key, row);
    showVerdicts();
  });

export const judgedNow = (key: string): Judged | undefined => known.get(key);

export function keepVerdicts(key: string, { isExercise, verdicts }: Judged): void {
  const all = new Map([...(known.get(key)?.verdicts ?? []), ...verdicts]);
  const row: StoredJudged = { key, version: JUDGE_VERSION, isExercise, verdicts: all };
  known.set(key, row);
  // What is not stored is only judged again.
  withDatabase((database) => database.put(VERDICTS, row)).catch(() => undefined);
  if (performance.now() - shownAt > SHOW_EVERY) showVerdicts();
}
