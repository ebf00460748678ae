import { stamped } from './parts';
import type { Kind, RecordOf, SchoolRecord } from './records';

/**
 * One copy of a school's record. It is never altered: a command gives the records that change, and
 * those make the next copy.
 *
 *     const changes = reduce(school, { kind: 'rename-set', id, name: 'Forks' }, Date.now());
 *     const next = withChanges(school, changes);
 */
export type School = ReadonlyMap<Key, SchoolRecord>;

/** A record's kind and id, such as `pupil/k3j2h1ab.x9y8`. A tombstone has the key of what it replaced. */
export type Key = string;

export const NO_SCHOOL: School = new Map();

export const keyFor = (kind: Kind, id: string): Key => `${kind}/${id}`;

export const keyOf = (record: SchoolRecord): Key =>
  keyFor(record.kind === 'tombstone' ? record.of : record.kind, record.id);

/** A record to store, or the key of one to drop without a trace. */
export type Change = SchoolRecord | Key;

export function withChanges(school: School, changes: readonly Change[]): School {
  if (changes.length === 0) return school;
  const next = new Map(school);
  for (const change of changes)
    if (typeof change === 'string') next.delete(change);
    else next.set(keyOf(change), change);
  return next;
}

export const isKind = <Name extends Kind>(
  record: SchoolRecord | undefined,
  kind: Name,
): record is RecordOf<Name> => record?.kind === kind;

/** Neither in the bin nor erased. */
export const isLive = (record: SchoolRecord): boolean =>
  record.deletedAt === undefined && record.kind !== 'tombstone';

export const isErased = (school: School, key: Key): boolean =>
  school.get(key)?.kind === 'tombstone';

/** It finds a record in the bin too. */
export function find<Name extends Kind>(
  school: School,
  kind: Name,
  id: string | undefined,
): RecordOf<Name> | undefined {
  const record = id === undefined ? undefined : school.get(keyFor(kind, id));
  return isKind(record, kind) ? record : undefined;
}

export function findLive<Name extends Kind>(
  ...args: Parameters<typeof find<Name>>
): RecordOf<Name> | undefined {
  const record = find(...args);
  return record && isLive(record) ? record : undefined;
}

/** Groups a school's records once for each copy, however often it is asked. */
export function indexBy<Item>(
  entryOf: (record: SchoolRecord) => readonly [string, Item] | false,
): (school: School, name: string) => readonly Item[] {
  const indexes = new WeakMap<School, Map<string, Item[]>>();
  function build(school: School): Map<string, Item[]> {
    const index = new Map<string, Item[]>();
    for (const record of school.values()) {
      const entry = entryOf(record);
      if (entry) (index.get(entry[0]) ?? index.set(entry[0], []).get(entry[0])!).push(entry[1]);
    }
    indexes.set(school, index);
    return index;
  }
  return (school, name) => (indexes.get(school) ?? build(school)).get(name) ?? [];
}

const byKind = indexBy((record) => isLive(record) && [record.kind, record]);

export const allLive = <Name extends Kind>(school: School, kind: Name): RecordOf<Name>[] =>
  byKind(school, kind).filter((record) => isKind(record, kind));

/** The sittings at an assignment, those in the bin included. */
export const sittingsAt = indexBy(
  (record) => record.kind === 'sitting' && [record.assignment, record],
);

/** A clock may be behind the one that wrote the last revision, and a change must still win over that. */
export const nextRevision = (before: SchoolRecord | undefined, now: number): number =>
  Math.max(Math.floor(now), (before?.revision ?? 0) + 1);

export const revised = <Own extends SchoolRecord>(
  record: Own,
  change: Partial<Own>,
  now: number,
): Own => stamped({ ...record, ...change, revision: nextRevision(record, now) }, record);

/** The ids of a class's pupils and assignments begin with the class's and a dot. */
export const idInClass = (classId: string, own: string): string => `${classId}.${own}`;

export const shortId = (id: string): string => id.slice(id.lastIndexOf('.') + 1);

export const classIdIn = (id: string): string | undefined =>
  id.startsWith('@') || !id.includes('.') ? undefined : id.slice(0, id.lastIndexOf('.'));

/** A set of one pupil's misses is named for them. */
const pupilOf = (record: SchoolRecord): string | undefined =>
  record.kind === 'set'
    ? record.madeFor
    : record.kind === 'note'
      ? record.about
      : 'pupil' in record
        ? record.pupil
        : undefined;

/** What a record belongs to. It is hidden while one of those is in the bin, and erased with it. */
export function ownersOf(record: SchoolRecord): Key[] {
  const classId =
    record.kind === 'sitting'
      ? classIdIn(record.assignment)
      : 'classId' in record
        ? record.classId
        : undefined;
  const pupil = pupilOf(record);
  return [
    ...(classId ? [keyFor('class', classId)] : []),
    ...(pupil ? [keyFor('pupil', pupil)] : []),
    ...('tournament' in record ? [keyFor('tournament', record.tournament)] : []),
  ];
}

/** The class that a record is kept with. A set is its teacher's, and a tombstone has only its id to go by. */
export function classOf(record: SchoolRecord): string | undefined {
  if (record.kind === 'sitting') return classIdIn(record.assignment);
  if ('classId' in record) return record.classId;
  if ('pupil' in record) return classIdIn(record.pupil);
  const kind = record.kind === 'tombstone' ? record.of : record.kind;
  if (kind === 'class') return record.id;
  return kind === 'pupil' || kind === 'assignment' ? classIdIn(record.id) : undefined;
}

/** A tablet has a pupil's work without their class, so an owner that is unknown hides nothing. */
export const isShown = (school: School, record: SchoolRecord): boolean =>
  isLive(record) && ownersOf(record).every((key) => !school.has(key) || isLive(school.get(key)!));
