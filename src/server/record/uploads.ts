import { catching } from '../../core/problem';
import { parseRecord, type SchoolRecord } from '../../core/school/records';
import { keyOf, type Key } from '../../core/school/school';
import type { Cursor, Exchange, News, Objection } from '../../core/sync/api';
import type { Database } from '../storage/database';
import { epochOf } from './rows';

/** What a teacher's and a pupil's exchange with the server have in common. */

export interface Upload {
  readonly record: SchoolRecord;
  readonly base: number | undefined;
}

/** A `stale` upload was made to an older revision. Its sender gets the present one, merges, and sends again. */
export type Fate = 'taken' | 'stale' | Objection;

export type Receipt = Pick<News, 'taken' | 'refused'>;

export function receiptOf(uploads: Exchange['uploads'], take: (upload: Upload) => Fate): Receipt {
  const [taken, refused]: [Key[], [Key, Objection][]] = [[], []];
  for (const { key, base, record: sent } of uploads) {
    const record = catching(() => parseRecord(sent)).value;
    const fate = record && keyOf(record) === key ? take({ record, base }) : 'damaged';
    if (fate === 'taken') taken.push(key);
    else if (fate !== 'stale') refused.push([key, fate]);
  }
  return { taken, refused };
}

/** Attempts are only ever added, but every other change must have known the one before it. */
export const isStale = (stored: SchoolRecord | undefined, { base }: Upload): boolean =>
  !!stored && stored.revision !== base;

export const NO_NEWS = {
  hasMore: false,
  taken: [],
  refused: [],
  records: [],
  dropped: [],
  ended: [],
};

/** A copy from before a restore must first learn of that: what it sends may build on what is gone. */
export function startOf(
  db: Database,
  cursor: Cursor | undefined,
): { from: Cursor; isOutdated: boolean } {
  const epoch = epochOf(db);
  const isOutdated = !!cursor && cursor.epoch !== epoch;
  return { from: cursor && !isOutdated ? cursor : { epoch, at: [0, 0] }, isOutdated };
}
