import { binned, isBinned } from '../bin';
import { tombstoneOf, withErasures } from '../join';
import { namedFor, withoutNameOf } from '../named-for';
import type { Pupil, SchoolRecord } from '../records';
import { isLive, nextRevision, revised, sittingsAt, type Key, type School } from '../school';
import { checkRoomForClasses, pinnedSittings } from './classes';
import { makeRoom, restoreClipping } from './sets';

interface Keys {
  readonly keys: readonly Key[];
}

/** What only a pupil had goes with them, and what others have too loses their name. */
export function withoutTraceOf(school: School, pupil: Pupil, now: number): SchoolRecord[] {
  const { id } = pupil;
  return namedFor(school, id).map((own) => {
    const isTheirsAlone =
      own.kind === 'assignment' &&
      own.pupils?.join() === id &&
      sittingsAt(school, own.id).every((sitting) => sitting.pupil === id);
    if (isTheirsAlone) return tombstoneOf(own, nextRevision(own, now));
    return revised(own, { name: withoutNameOf(own.name, pupil) }, now);
  });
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
