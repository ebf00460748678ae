import type { SchoolRecord } from '../school/records';
import { isLive, withChanges, type Key, type School } from '../school/school';

/** A browser's copy of the record, and how it stands to the server's. */

export interface Copy {
  readonly school: School;
  /** Each record as the server last had it. One that is not this very object is still to be sent. */
  readonly bases: School;
}

/** What a key is to hold from now on. Without a record, it is dropped. */
export interface Update {
  readonly key: Key;
  readonly record: SchoolRecord | undefined;
  readonly base: SchoolRecord | undefined;
}

export function updated({ school, bases }: Copy, updates: readonly Update[]): Copy {
  const changes = (old: School, field: 'record' | 'base'): (SchoolRecord | Key)[] =>
    updates.flatMap((own) => (own[field] === old.get(own.key) ? [] : (own[field] ?? own.key)));
  return {
    school: withChanges(school, changes(school, 'record')),
    bases: withChanges(bases, changes(bases, 'base')),
  };
}

export function unsentIn({ school, bases }: Copy): SchoolRecord[] {
  const unsent = [];
  for (const [key, record] of school) if (bases.get(key) !== record) unsent.push(record);
  return unsent;
}

export const dropped = (key: Key): Update => ({ key, record: undefined, base: undefined });

export const droppedFrom = (
  { school }: Copy,
  isGone: (record: SchoolRecord) => boolean,
): Update[] => [...school].flatMap(([key, record]) => (isGone(record) ? dropped(key) : []));

/** A deletion counts only against a base, so one that the server has forgotten keeps a bare one, of revision 0. */
function baseAfterRestore(record: SchoolRecord): SchoolRecord | undefined {
  if (isLive(record)) return undefined;
  return {
    ...record,
    revision: 0,
    deletedAt: undefined,
    ...(record.kind === 'sitting' && { attempts: [] }),
  };
}

/** The server has gone back to a backup, so these records may be news to it. */
export const unconfirmed = (
  { school, bases }: Copy,
  isOwn: (record: SchoolRecord) => boolean,
): Update[] =>
  [...school]
    .filter(([key, record]) => bases.has(key) && isOwn(record))
    .map(([key, record]) => ({ key, record, base: baseAfterRestore(record) }));
