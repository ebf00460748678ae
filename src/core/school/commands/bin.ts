import { binned, isBinned } from '../bin';
import { tombstoneOf, withErasures } from '../join';
import type { Assignment, Pupil, SavedSet, SchoolRecord } from '../records';
import {
  allLive,
  find,
  isLive,
  nextRevision,
  revised,
  sittingsAt,
  type Key,
  type School,
} from '../school';
import { setIdIn } from '../source';
import { checkRoomForClasses, pinnedSittings } from './classes';
import { makeRoom, restoreClipping } from './sets';

interface Keys {
  readonly keys: readonly Key[];
}

/** A set of a pupil's misses and its tables are named for them. What only they had goes with them. */
function withoutTraceOf(school: School, pupil: Pupil, now: number): SchoolRecord[] {
  const { id, name, nickname } = pupil;
  const unnamed = (own: SavedSet | Assignment): SchoolRecord =>
    revised(own, { name: own.name.replaceAll(name, '…').replaceAll(nickname || name, '…') }, now);
  const sets = allLive(school, 'set').filter(({ namedFor }) => namedFor === id);
  const tables = allLive(school, 'assignment').flatMap((given) => {
    const isTheirs = given.pupils?.join() === id;
    if (isTheirs && sittingsAt(school, given.id).every((sitting) => sitting.pupil === id))
      return tombstoneOf(given, nextRevision(given, now));
    const set = find(school, 'set', setIdIn(given.source));
    return isTheirs || (set?.namedFor ?? set?.madeFor) === id ? unnamed(given) : [];
  });
  return [...sets.map(unnamed), ...tables];
}

export const BIN_COMMANDS = {
  delete(school: School, { keys }: Keys, now: number): SchoolRecord[] {
    const gone = keys.flatMap((key) => school.get(key) ?? []).filter(isLive);
    return [
      ...gone.flatMap((record) =>
        record.kind === 'pupil' ? pinnedSittings(school, record.classId, now) : [],
      ),
      ...makeRoom(school, gone.filter(({ kind }) => kind === 'set').length, now),
      ...gone.map((record) => revised(record, { deletedAt: now }, now)),
    ];
  },

  restore(school: School, { keys }: Keys, now: number): SchoolRecord[] {
    const back = keys.flatMap((key) => school.get(key) ?? []).filter(isBinned);
    checkRoomForClasses(school, back.filter(({ kind }) => kind === 'class').length);
    return back.flatMap((record) =>
      record.kind === 'clipping'
        ? restoreClipping(school, record, now)
        : revised(record, { deletedAt: undefined }, now),
    );
  },

  /** For good, with all that belongs to what is in it. */
  'empty-bin': (school: School, _: object, now: number): SchoolRecord[] =>
    withErasures(school, [
      ...binned(school).flatMap((record) =>
        record.kind === 'pupil' ? withoutTraceOf(school, record, now) : [],
      ),
      ...binned(school).map((record) =>
        // Work that came after a table was deleted still needs its positions.
        record.kind === 'assignment' && sittingsAt(school, record.id).some(isLive)
          ? revised(record, { deletedAt: undefined, givenAt: undefined }, now)
          : tombstoneOf(record, nextRevision(record, now)),
      ),
    ]),
};
