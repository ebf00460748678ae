import { withoutTraceOf } from '../school/commands/bin';
import { toldApart } from '../school/commands/import';
import {
  areEqual,
  attemptsBeyond,
  joinSittings,
  rescuedAssignments,
  withErasures,
} from '../school/join';
import { versioned, type Kind, type SchoolRecord } from '../school/records';
import {
  classOf,
  find,
  isKind,
  keyFor,
  keyOf,
  withChanges,
  type Key,
  type School,
} from '../school/school';
import { sortedBy } from '../tasks/random';
import type { Exchange, News } from './api';
import { dropped, droppedFrom, updated, type Copy, type Update } from './copy';
import { merged } from './merge';

/** A browser's side of keeping in step with the server: what it sends, and what it makes of the answer. */

/** Owners go before what belongs to them. An erased table goes after its sittings, which would otherwise keep it. */
const FIRST: readonly Kind[] = ['class', 'pupil', 'tournament', 'assignment'];

function turnOf(record: SchoolRecord): number {
  if (record.kind === 'tombstone') return FIRST.length + (record.of === 'assignment' ? 2 : 1);
  return FIRST.includes(record.kind) ? FIRST.indexOf(record.kind) : FIRST.length;
}

/** A try is some fifty bytes, so this many fit into a pupil's request. */
const MOST_ATTEMPTS = 200;

/** The record as it travels, and as the server has it afterwards. */
function partOf(
  record: SchoolRecord,
  base: SchoolRecord | undefined,
): [SchoolRecord, SchoolRecord] {
  if (record.kind !== 'sitting') return [record, record];
  const known = isKind(base, 'sitting') ? base.attempts : [];
  const attempts = attemptsBeyond(known, record.attempts).slice(0, MOST_ATTEMPTS);
  const part = { ...record, attempts };
  return [part, joinSittings({ ...record, attempts: known }, part, part)];
}

export interface Parcel {
  readonly uploads: Exchange['uploads'];
  /** What the server has once it takes an upload. */
  readonly outcomes: School;
  /** Records that no request can hold. */
  readonly tooLarge: readonly SchoolRecord[];
}

const ENVELOPE = 1024;

/** The first of some unsent records, as many as fit into `bytes`. */
export function parcelOf(copy: Copy, unsent: readonly SchoolRecord[], bytes: number): Parcel {
  const [uploads, outcomes, tooLarge]: [
    Exchange['uploads'],
    Map<Key, SchoolRecord>,
    SchoolRecord[],
  ] = [[], new Map(), []];
  let room = bytes - ENVELOPE;
  for (const record of sortedBy(unsent, turnOf)) {
    const key = keyOf(record);
    const [part, outcome] = partOf(record, copy.bases.get(key));
    const upload = { key, record: versioned(part), base: copy.bases.get(key)?.revision };
    const size = new TextEncoder().encode(JSON.stringify(upload)).length + 1;
    if (size > bytes - ENVELOPE) tooLarge.push(record);
    else if ((room -= size) < 0) break;
    else {
      uploads.push(upload);
      outcomes.set(key, outcome);
    }
  }
  return { uploads, outcomes, tooLarge };
}

/** The server may refuse a class as another teacher's. What belongs to it waits for that answer. */
export function waitsForClass({ school, bases }: Copy, record: SchoolRecord): boolean {
  const classId = classOf(record);
  return (
    record.kind !== 'class' && !!find(school, 'class', classId) && !find(bases, 'class', classId)
  );
}

const settled = (key: Key, record: SchoolRecord | undefined, base: SchoolRecord): Update => ({
  key,
  record,
  base: record && areEqual(record, base) ? record : record && base,
});

function arrived({ school, bases }: Copy, theirs: SchoolRecord): Update {
  const key = keyOf(theirs);
  const [mine, base] = [school.get(key), bases.get(key)];
  if (mine && mine !== base) return { key, record: merged(base, theirs, mine), base: theirs };
  // An echo leaves the record the same object, so that nothing is drawn again.
  const record = mine && areEqual(mine, theirs) ? mine : theirs;
  return { key, record, base: record };
}

/** What this copy must change in turn: only it knew of some things that an erasure reaches. */
function consequences(
  before: School,
  after: School,
  records: readonly SchoolRecord[],
): SchoolRecord[] {
  const erased = records.filter((record) => record.kind === 'tombstone');
  const unnamed = erased.flatMap(({ of, id, revision }) => {
    const pupil = of === 'pupil' && find(before, 'pupil', id);
    return pupil ? withoutTraceOf(after, pupil, revision) : [];
  });
  const swept = withErasures(after, [...erased, ...unnamed]);
  const [next, known] = [withChanges(after, swept), new Set(records)];
  return [
    ...swept.filter((record) => !known.has(record)),
    ...(erased.length > 0 ? rescuedAssignments(before, before, next) : []),
    ...(records.some(({ kind }) => kind === 'pupil') ? toldApart(next) : []),
  ];
}

/** What changes in a copy when the server has answered a parcel. */
export function updatesBy(first: Copy, { outcomes }: Parcel, news: News): Update[] {
  const all = new Map<Key, Update>();
  let copy = first;
  function apply(updates: readonly Update[]): void {
    for (const update of updates) all.set(update.key, update);
    copy = updated(copy, updates);
  }
  apply(news.taken.map((key) => settled(key, copy.school.get(key), outcomes.get(key)!)));
  apply(
    news.dropped.map((key) => {
      const record = copy.school.get(key);
      return record === copy.bases.get(key) ? dropped(key) : { key, record, base: undefined };
    }),
  );
  const arrivals = news.records.map((record) => arrived(copy, record));
  apply(arrivals);
  apply(
    consequences(
      first.school,
      copy.school,
      arrivals.map(({ record }) => record!),
    ).map((record) => ({ key: keyOf(record), record, base: copy.bases.get(keyOf(record)) })),
  );
  const ended = news.ended.filter((id) => copy.bases.has(keyFor('class', id)));
  if (ended.length > 0) apply(droppedFrom(copy, (record) => ended.includes(classOf(record) ?? '')));
  return [...all.values()].filter(
    ({ key, record, base }) => record !== first.school.get(key) || base !== first.bases.get(key),
  );
}
