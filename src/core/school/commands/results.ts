import { Refusal } from '../../problem';
import { makeAssignment, snapshotFor } from '../assignment';
import { pupilNamed, pupilsOf } from '../classes';
import type { HandIn } from '../hand-in';
import { areEqual, joinSittings } from '../join';
import { guestId, tidyName } from '../names';
import { MOST_PUPILS, type Assignment, type SchoolRecord, type Sitting } from '../records';
import { handedInAt } from '../results';
import {
  classIdIn,
  find,
  findLive,
  isErased,
  keyFor,
  keyOf,
  nextRevision,
  ownersOf,
  revised,
  type School,
} from '../school';
import { setIdIn } from '../source';
import { arrivalOf, type Carrier } from '../timeline';
import { adopted } from './sets';
import type { Entry } from '../../sets/entry';

/** What a teacher does with assignments and the work that comes back. */

/** A pupil of the class, or a name, which stands for the pupil who has it if there is one. */
export type Owner = { readonly pupil: string } | { readonly name: string };

/** Where a sitting stands among the tables, and whose it is. */
export type Place = Pick<Sitting, 'id' | 'assignment' | 'pupil' | 'name'>;

export const placeOf = ({ id, assignment, pupil, name }: Place): Place => ({
  id,
  assignment,
  pupil,
  name,
});

function given(school: School, sitting: Sitting, owner: Owner, now: number): Sitting {
  const pupils = pupilsOf(school, classIdIn(sitting.assignment));
  const pupil =
    'pupil' in owner ? find(school, 'pupil', owner.pupil) : pupilNamed(pupils, owner.name);
  if (pupil) {
    // The name of a classmate must not outlast that classmate in another's work.
    const isTapped = !!find(school, 'pupil', sitting.pupil);
    return revised(sitting, { pupil: pupil.id, name: isTapped ? pupil.name : sitting.name }, now);
  }
  if ('pupil' in owner) return sitting;
  return revised(sitting, { pupil: guestId(owner.name), name: tidyName(owner.name) }, now);
}

export const RESULT_COMMANDS = {
  /** `entries` are the same positions with the teacher's notes, which a pupil's card fetches. */
  give(
    school: School,
    { assignment, entries: noted }: { assignment: Assignment; entries?: readonly Entry[] },
    now: number,
  ): SchoolRecord[] {
    const known = find(school, 'assignment', assignment.id) ?? assignment;
    const entries = noted ? [...noted] : known.entries;
    if (findLive(school, 'assignment', assignment.id)?.givenAt !== undefined)
      return areEqual(entries, known.entries) ? [] : [revised(known, { entries }, now)];
    const revision = nextRevision(school.get(keyOf(assignment)), now);
    const set = find(school, 'set', setIdIn(assignment.source));
    const isWidened = set?.madeFor && set.madeFor !== assignment.pupils?.join();
    return [
      { ...known, entries, revision, givenAt: now, deletedAt: undefined },
      ...(isWidened ? [revised(set, adopted(set), now)] : []),
    ];
  },

  /**
   * It only adds attempts. Whose a known sitting is stays as the teacher has it, and so does its
   * deletion, unless the teacher has opened this very hand-in and it holds nothing else of that pupil's.
   */
  receive(
    school: School,
    { handIn, carrier, isWanted }: { handIn: HandIn; carrier: Carrier; isWanted?: boolean },
    now: number,
  ): SchoolRecord[] {
    const { assignment, sittings, sentAt } = handIn;
    const notBefore = find(school, 'class', assignment.classId)?.madeAt ?? 0;
    const isGone = ({ id }: Sitting): boolean =>
      school.has(keyFor('sitting', id)) && !findLive(school, 'sitting', id);
    const taken = sittings.flatMap((sitting) => {
      const key = keyOf(sitting);
      const fellows = sittings.filter(({ pupil }) => pupil === sitting.pupil);
      const revives = isWanted && fellows.every(isGone);
      // New work joins the same pupil's earlier work on that device, where that was put into a class.
      const [home = sitting] = fellows.flatMap(({ id }) => find(school, 'sitting', id) ?? []);
      const known = find(school, 'sitting', sitting.id) ?? {
        ...sitting,
        assignment: home.assignment,
      };
      const header = revives
        ? { ...known, revision: nextRevision(school.get(key), now), deletedAt: undefined }
        : known;
      if ([...(revives ? [] : [key]), ...ownersOf(known)].some((own) => isErased(school, own)))
        return [];
      const arrival = arrivalOf(sitting, { carrier, sentAt, notBefore }, now);
      return joinSittings(known, { ...sitting, arrival }, header);
    });
    if (taken.length === 0) throw new Refusal('erased-work', { text: sittings[0]?.name ?? '' });
    const all = [...handedInAt(school, assignment.id), ...taken];
    if (new Set(all.map(({ pupil }) => pupil)).size > MOST_PUPILS)
      throw new Refusal('too-many-pupils', { text: assignment.name, max: MOST_PUPILS });
    return [
      ...snapshotFor(school, assignment),
      ...taken.filter((sitting) => sitting !== school.get(keyOf(sitting))),
    ];
  },

  /** "This is the work of", and the renaming and splitting of rows. Later sittings are not affected. */
  'move-sittings': (
    school: School,
    { sittings, to }: { sittings: readonly string[]; to: Owner },
    now: number,
  ): SchoolRecord[] =>
    sittings.flatMap((id) => {
      const sitting = find(school, 'sitting', id);
      return sitting ? { ...given(school, sitting, to, now), movedAt: now } : [];
    }),

  /** The work so far joins the class's own assignment of those positions, matched by name. */
  'put-in-class'(
    school: School,
    { assignment: id, classId }: { assignment: string; classId: string },
    now: number,
  ): SchoolRecord[] {
    const loose = find(school, 'assignment', id);
    if (!loose || isErased(school, keyFor('class', classId))) return [];
    const home = inClass(loose, classId);
    return [
      ...snapshotFor(school, home),
      ...(loose.givenAt === undefined ? [] : [revised(loose, { givenAt: undefined }, now)]),
      ...handedInAt(school, id).map((sitting) =>
        given(school, { ...sitting, assignment: home.id }, { name: sitting.name }, now),
      ),
    ];
  },

  /** Takes back either of the last two. */
  'put-back': (
    school: School,
    { places }: { places: readonly Place[] },
    now: number,
  ): SchoolRecord[] =>
    places.flatMap((place) => {
      const sitting = find(school, 'sitting', place.id);
      return sitting ? revised(sitting, { ...place, movedAt: sitting.movedAt && now }, now) : [];
    }),
};

export const inClass = (loose: Assignment, classId: string): Assignment =>
  makeAssignment({ ...loose, classId, pupils: undefined }, loose.entries);
