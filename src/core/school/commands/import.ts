import { digest } from '../../tasks/random';
import { itemsOf, topmost, type Item } from '../bin';
import { areAlike, join, joinRecords } from '../join';
import type { SchoolRecord } from '../records';
import {
  allLive,
  isErased,
  isLive,
  isShown,
  keyOf,
  nextRevision,
  NO_SCHOOL,
  ownersOf,
  withChanges,
  type Key,
  type School,
} from '../school';
import { checkRoomForClasses } from './classes';
import { makeRoom } from './sets';

/** What importing a backup would do, to be shown before it does. */
export interface Preview {
  /** Whether it adds or changes anything. */
  readonly hasNews: boolean;
  /** What the file has, and was deleted here since. It stays deleted unless the teacher asks for it. */
  readonly deletedHere: readonly Item[];
  /** What is here, and was deleted on the file's device since. */
  readonly deletedThere: readonly Item[];
  /** How many of the file's records have been changed here since, and are left as they are here. */
  readonly outdated: number;
}

export function previewImport(school: School, records: readonly SchoolRecord[]): Preview {
  const changes = join(school, records);
  const [file, after] = [withChanges(NO_SCHOOL, records), withChanges(school, changes)];
  const lostFrom = (copy: School): Item[] =>
    itemsOf(
      topmost(
        [...copy.values()].filter((own) => isShown(copy, own) && !isLive(after.get(keyOf(own))!)),
      ),
    );
  const isOutdated = (own: SchoolRecord): boolean => {
    const kept = after.get(keyOf(own))!;
    return kept.revision > own.revision && isLive(own) && isLive(kept) && !areAlike(own, kept);
  };
  return {
    hasNews: changes.some(isLive),
    deletedHere: lostFrom(file),
    deletedThere: lostFrom(school),
    outdated: records.filter(isOutdated).length,
  };
}

/** The wanted records, and what was erased with them, in revisions that win over their deletion. */
function revived(
  school: School,
  records: readonly SchoolRecord[],
  wanted: ReadonlySet<Key>,
  now: number,
): SchoolRecord[] {
  return records.flatMap((record) => {
    const here = school.get(keyOf(record));
    const isPart = ownersOf(record).some((key) => wanted.has(key) && isErased(school, key));
    if (!here || !(wanted.has(keyOf(record)) || isPart)) return [];
    const content = here.kind === 'tombstone' ? record : joinRecords(here, record);
    const revision = Math.max(nextRevision(here, now), nextRevision(record, now));
    return { ...content, revision, deletedAt: record.deletedAt };
  });
}

/** A set that the file writes over may hold edits that were made here, so it goes to the bin. */
function overwritten(
  school: School,
  changes: readonly SchoolRecord[],
  now: number,
): SchoolRecord[] {
  return changes.flatMap((record) => {
    const here = school.get(keyOf(record));
    if (here?.kind !== 'set' || record.kind !== 'set' || !isLive(here)) return [];
    if (areAlike(here, { ...record, order: here.order, deletedAt: undefined })) return [];
    return { ...here, id: digest(`${here.id} ${here.revision}`), deletedAt: now };
  });
}

export const IMPORT_COMMANDS = {
  import(
    school: School,
    { records, revive }: { records: readonly SchoolRecord[]; revive: readonly Key[] },
    now: number,
  ): SchoolRecord[] {
    const changes = join(school, [...records, ...revived(school, records, new Set(revive), now)]);
    const count = (copy: School): number => allLive(copy, 'class').length;
    checkRoomForClasses(school, count(withChanges(school, changes)) - count(school));
    const copies = overwritten(school, changes, now);
    return [
      ...(copies.length > 0 ? makeRoom(school, copies.length, now) : []),
      ...changes,
      ...copies,
    ];
  },
};
