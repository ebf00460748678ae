import { withLaterParts } from './parts';
import type { Arrival, Attempt, RecordOf, SchoolRecord, Sitting } from './records';
import {
  find,
  isErased,
  isLive,
  keyFor,
  keyOf,
  ownersOf,
  withChanges,
  type Key,
  type School,
} from './school';

/** Joining copies. The order in which records come, and how often, makes no difference. */

/** JSON with its keys in order, so that equal values give equal texts however they were built. */
const textOf = (value: unknown): string =>
  JSON.stringify(value, (_, own: unknown) =>
    typeof own === 'object' && own && !Array.isArray(own)
      ? Object.fromEntries(Object.entries(own).sort(([a], [b]) => (a < b ? -1 : 1)))
      : own,
  );

export const areEqual = (a: unknown, b: unknown): boolean => a === b || textOf(a) === textOf(b);

const headerOf = (record: SchoolRecord): string =>
  textOf({ ...record, attempts: undefined, arrival: undefined });

/** Whether two revisions say the same. */
export const areAlike = (a: SchoolRecord, b: SchoolRecord): boolean =>
  headerOf({ ...a, revision: 0 }) === headerOf({ ...b, revision: 0 });

/** Of equal revisions, every copy must choose the same. */
export function later(kept: SchoolRecord, added: SchoolRecord): SchoolRecord {
  if (kept.revision !== added.revision) return added.revision > kept.revision ? added : kept;
  return headerOf(added) > headerOf(kept) ? added : kept;
}

const idOf = ({ number, position, step }: Attempt): string => `${number} ${position} ${step}`;

/** Those of `added` that are new, or that bring the outcome of a known one. */
export function attemptsBeyond(kept: readonly Attempt[], added: readonly Attempt[]): Attempt[] {
  const all = new Map(kept.map((attempt) => [idOf(attempt), attempt]));
  return added.filter((attempt) => {
    const known = all.get(idOf(attempt));
    return !known || (attempt.outcome && !known.outcome);
  });
}

function union(kept: Attempt[], added: readonly Attempt[]): Attempt[] {
  const fresh = attemptsBeyond(kept, added);
  if (fresh.length === 0) return kept;
  const all = new Map([...kept, ...fresh].map((attempt) => [idOf(attempt), attempt]));
  return [...all.values()].sort((a, b) => a.number - b.number || (idOf(a) < idOf(b) ? -1 : 1));
}

/** Time on the way only ever adds to an offset, so of two as good the smaller is nearer the truth. */
function surer(kept: Arrival | undefined, added: Arrival | undefined): Arrival | undefined {
  if (!kept || !added) return kept ?? added;
  const lead = kept.error - added.error || kept.offset - added.offset || kept.at - added.at;
  return lead > 0 ? added : kept;
}

/** `header` says whose it is. It gives `kept` itself where nothing is new. */
export function joinSittings(kept: Sitting, added: Sitting, header: Sitting): Sitting {
  const attempts = union(kept.attempts, added.attempts);
  const arrival = surer(kept.arrival, added.arrival);
  const isSame = header === kept && attempts === kept.attempts && arrival === kept.arrival;
  return isSame ? kept : { ...header, attempts, arrival };
}

/** The earliest first. It gives `own` itself where the others add nothing. */
function joinedLog<Entry extends { at: number }>(
  own: Entry[] | undefined,
  added: Entry[] = [],
): Entry[] | undefined {
  const all = new Map([...(own ?? []), ...added].map((entry) => [textOf(entry), entry]));
  if (all.size === (own?.length ?? 0)) return own;
  return [...all]
    .sort(([a, one], [b, other]) => one.at - other.at || (a < b ? -1 : 1))
    .map(([, entry]) => entry);
}

/** A class's diary and a pupil's register keep what any copy has written in them. */
function withLogOf(record: SchoolRecord, copy: SchoolRecord): SchoolRecord {
  if (record.kind === 'class' && copy.kind === 'class') {
    const diary = joinedLog(record.diary, copy.diary);
    return diary === record.diary ? record : { ...record, diary };
  }
  if (record.kind !== 'note' || copy.kind !== 'note') return record;
  const register = joinedLog(record.register, copy.register);
  return register === record.register ? record : { ...record, register };
}

export const withWritingOf = (record: SchoolRecord, copy: SchoolRecord): SchoolRecord =>
  record.kind === copy.kind ? withLogOf(withLaterParts(record, copy), copy) : record;

export function joinRecords(kept: SchoolRecord | undefined, added: SchoolRecord): SchoolRecord {
  if (!kept) return added;
  const winner = later(kept, added);
  return kept.kind === 'sitting' && added.kind === 'sitting' && winner.kind === 'sitting'
    ? joinSittings(kept, added, winner)
    : withWritingOf(winner, winner === kept ? added : kept);
}

export const tombstoneOf = (record: SchoolRecord, revision: number): RecordOf<'tombstone'> => ({
  kind: 'tombstone',
  of: record.kind === 'tombstone' ? record.of : record.kind,
  id: record.id,
  revision,
});

/** The changes, with a tombstone for all that belongs to something erased. */
export function withErasures(school: School, changed: readonly SchoolRecord[]): SchoolRecord[] {
  const next = withChanges(school, changed);
  const all = new Map(changed.map((record) => [keyOf(record), record]));
  const hasErased = changed.some(({ kind }) => kind === 'tombstone');
  for (const record of hasErased ? next.values() : changed)
    if (ownersOf(record).some((key) => isErased(next, key)))
      all.set(keyOf(record), { ...tombstoneOf(record, record.revision + 1), isSwept: true });
  return [...all.values()];
}

/** One copy may erase a table while another adds work to it. That work keeps the table's positions. */
export function rescuedAssignments(before: School, added: School, after: School): SchoolRecord[] {
  const orphaned = [...after.values()].flatMap((record) =>
    record.kind === 'sitting' && isErased(after, keyFor('assignment', record.assignment))
      ? record.assignment
      : [],
  );
  return [...new Set(orphaned)].flatMap((id) => {
    const snapshot = find(before, 'assignment', id) ?? find(added, 'assignment', id);
    const revision = after.get(keyFor('assignment', id))!.revision + 1;
    return snapshot ? { ...snapshot, revision, givenAt: undefined, deletedAt: undefined } : [];
  });
}

/** The records that change when another copy's are added to a school. */
export function join(school: School, records: readonly SchoolRecord[]): SchoolRecord[] {
  const [added, changed] = [new Map<Key, SchoolRecord>(), new Map<Key, SchoolRecord>()];
  for (const record of records) {
    const key = keyOf(record);
    const kept = changed.get(key) ?? school.get(key);
    const joined = joinRecords(kept, record);
    if (joined !== kept) changed.set(key, joined);
    if (isLive(record) || !added.has(key)) added.set(key, record);
  }
  const swept = withErasures(school, [...changed.values()]);
  const rescued = rescuedAssignments(school, added, withChanges(school, swept));
  return rescued.length === 0 ? swept : withErasures(school, [...swept, ...rescued]);
}
