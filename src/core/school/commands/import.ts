import { digest } from '../../tasks/random';
import { itemsOf, topmost, type Item } from '../bin';
import { areAlike, join } from '../join';
import { distinctName } from '../names';
import { stamped } from '../parts';
import type { Kind, Pupil, SchoolRecord } from '../records';
import {
  allLive,
  find,
  isLive,
  isShown,
  keyOf,
  nextRevision,
  NO_SCHOOL,
  ownersOf,
  revised,
  withChanges,
  type Key,
  type School,
} from '../school';
import { checkRoomForClasses } from './classes';
import { makeRoom } from './sets';
import { everyPupilOf } from '../classes';

/** What importing a backup would do, to be shown before it does. */
export interface Preview {
  /** Whether it adds or changes anything. */
  readonly hasNews: boolean;
  /** What the file has, and was deleted here since. It stays deleted unless the teacher asks for it. */
  readonly deletedHere: readonly Item[];
  /** What is here, and was deleted on the file's device since. */
  readonly deletedThere: readonly Item[];
  /** The pupils that it adds to classes which are here. */
  readonly newcomers: readonly Pupil[];
  /** Names, results and sets that are otherwise here. They stay so, unless the teacher asks for the file's. */
  readonly differing: readonly Item[];
}

/** What a teacher changes by hand. */
const EDITED: readonly Kind[] = ['class', 'pupil', 'set', 'sitting', 'tournament', 'result'];

/** A file's version of a record. Of a class or a pupil that is the name alone, which is all that the teacher is shown. */
const taken = (own: SchoolRecord, here: SchoolRecord): SchoolRecord =>
  (own.kind === 'class' || own.kind === 'pupil') && here.kind === own.kind
    ? { ...here, name: own.name }
    : own;

/** The results of games go under their tournament. */
function itemsWithResults(school: School, records: readonly SchoolRecord[]): Item[] {
  const tournamentOf = (own: SchoolRecord): string | undefined =>
    own.kind === 'tournament' ? own.id : own.kind === 'result' ? own.tournament : undefined;
  const tournaments = allLive(school, 'tournament')
    .map((head) => ({
      head,
      keys: records.filter((own) => tournamentOf(own) === head.id).map(keyOf),
    }))
    .filter(({ keys }) => keys.length > 0);
  return [...itemsOf(records.filter((own) => !tournamentOf(own))), ...tournaments];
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
  const differs = (own: SchoolRecord): boolean => {
    const kept = after.get(keyOf(own))!;
    return (
      EDITED.includes(own.kind) && isLive(own) && isLive(kept) && !areAlike(taken(own, kept), kept)
    );
  };
  return {
    hasNews: changes.some(isLive),
    deletedHere: lostFrom(file),
    deletedThere: lostFrom(school),
    newcomers: allLive(after, 'pupil').filter(
      (pupil) => !school.has(keyOf(pupil)) && find(school, 'class', pupil.classId),
    ),
    differing: itemsWithResults(after, records.filter(differs)),
  };
}

/** The wanted records, and what was erased with them, in revisions that win over what is here. */
function revived(
  school: School,
  records: readonly SchoolRecord[],
  wanted: ReadonlySet<Key>,
  now: number,
): SchoolRecord[] {
  return records.flatMap((record) => {
    const here = school.get(keyOf(record));
    const isPart =
      here?.kind === 'tombstone' && here.isSwept && ownersOf(record).some((key) => wanted.has(key));
    if (!here || !(wanted.has(keyOf(record)) || isPart)) return [];
    // What is in the bin here has had all the changes that were made here.
    const content = here.deletedAt === undefined ? taken(record, here) : here;
    const revision = Math.max(nextRevision(here, now), nextRevision(record, now));
    return stamped({ ...content, revision, deletedAt: record.deletedAt }, here);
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

/** Two teachers who each add a pupil give both one number, and may give both one name. Every copy mends that alike. */
export function toldApart(school: School): Pupil[] {
  return allLive(school, 'class').flatMap(({ id }) => {
    const pupils = everyPupilOf(school, id).toSorted((a, b) => (a.id < b.id ? -1 : 1));
    const [numbers, names]: [Set<number>, string[]] = [new Set(), []];
    let last = Math.max(...pupils.map(({ number }) => number));
    return pupils.flatMap((pupil) => {
      const number = numbers.has(pupil.number) ? ++last : pupil.number;
      const name = isLive(pupil) ? distinctName(pupil.name, names) : pupil.name;
      numbers.add(number);
      if (isLive(pupil)) names.push(name);
      const isSame = number === pupil.number && name === pupil.name;
      return isSame ? [] : revised(pupil, { number, name }, 0);
    });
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
      ...toldApart(withChanges(school, changes)),
      ...copies,
    ];
  },
};
