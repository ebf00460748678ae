import * as v from 'valibot';
import { pack, unpack } from '../notation/packing';
import { Refusal } from '../problem';
import { sortedBy } from '../tasks/random';
import { pupilsOf } from './classes';
import { isPicture, tidyName, unlikePicture } from './names';
import { IdSchema, NameSchema, type Pupil, type SchoolClass } from './records';
import { allLive, classIdIn, idInClass, shortId, type School } from './school';

export const RosterSchema = v.object({
  classId: IdSchema,
  /** Each label is then the number of a picture. */
  hasPictures: v.boolean(),
  pupils: v.array(v.object({ id: IdSchema, label: NameSchema })),
  /** Sittings that the teacher has found to be another's, so that a tablet can give them up too. */
  moved: v.optional(v.array(v.object({ sitting: IdSchema, pupil: IdSchema })), []),
});

/** All that pupils' tablets are told of a class. */
export type Roster = v.InferOutput<typeof RosterSchema>;

/** A pupil without a nickname goes by number, since the name must not stand in for it. */
export function labelOf({ labels }: SchoolClass, { name, nickname, number }: Pupil): string {
  const own = labels === 'names' ? name : labels === 'nicknames' && tidyName(nickname);
  return own ? unlikePicture(own, number) : String(number);
}

/** Each makes a link's code larger. */
const MOST_MOVED = 10;
/** In place of a name that is not on the list, which must not travel. */
const STRANGER = '-';

export function rosterOf(school: School, own: SchoolClass, chosen?: readonly string[]): Roster {
  const moved = allLive(school, 'sitting').filter(
    ({ assignment, movedAt }) => movedAt && classIdIn(assignment) === own.id,
  );
  const pupils = pupilsOf(school, own.id)
    .filter(({ id }) => !chosen || chosen.includes(id))
    .map((pupil) => ({ id: pupil.id, label: labelOf(own, pupil) }));
  return {
    classId: own.id,
    hasPictures: own.labels !== 'names' && pupils.every(({ label }) => isPicture(label)),
    pupils,
    moved: sortedBy(moved, ({ movedAt }) => movedAt!)
      .slice(-MOST_MOVED)
      .map(({ id, pupil }) => ({
        sitting: id,
        pupil: classIdIn(pupil) === own.id ? pupil : idInClass(own.id, STRANGER),
      })),
  };
}

/** A link goes home to every family, so it lists pictures and never a name. With `hasCards` it lists nobody. */
export const rosterForLink = (
  school: School,
  own: SchoolClass,
  hasCards: boolean,
  chosen?: readonly string[],
): Roster =>
  hasCards
    ? { classId: own.id, hasPictures: true, pupils: [], moved: [] }
    : rosterOf(school, { ...own, labels: 'pictures' }, chosen);

const VERSION = 1;

/** For the `for` of a link. Ids and labels stand apart, which deflates better. */
export const packRoster = ({ classId, hasPictures, pupils, moved }: Roster): string =>
  pack([
    VERSION,
    classId,
    Number(hasPictures),
    pupils.map(({ id }) => shortId(id)).join(' '),
    pupils.map(({ label }) => label).join('\n'),
    ...moved.map(({ sitting, pupil }) => [sitting, shortId(pupil)]),
  ]);

const PackedSchema = v.tupleWithRest(
  [v.literal(VERSION), v.string(), v.number(), v.string(), v.string()],
  v.tuple([v.string(), v.string()]),
);

export function unpackRoster(word: string): Roster {
  const packed = unpack(word);
  if (!v.is(PackedSchema, packed)) throw new Refusal('bad-link');
  const [, classId, pictures, ids, text, ...moved] = packed;
  const labels = text.split('\n');
  const { success, output } = v.safeParse(RosterSchema, {
    classId,
    hasPictures: pictures > 0,
    pupils: (ids ? ids.split(' ') : []).map((id, i) => ({
      id: idInClass(classId, id),
      label: labels[i],
    })),
    moved: moved.map(([sitting, pupil]) => ({ sitting, pupil: idInClass(classId, pupil) })),
  });
  if (!success) throw new Refusal('bad-link');
  return output;
}
