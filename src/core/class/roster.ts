import * as v from 'valibot';
import { pack, unpack } from '../notation/packing';
import { Refusal } from '../problem';
import { tidyName } from './names';
import { IdSchema, NameSchema } from './register';
import type { Member, SchoolClass } from './school-class';

export const RosterSchema = v.object({
  classId: IdSchema,
  /** Each label is then the number of a picture. */
  hasPictures: v.boolean(),
  pupils: v.array(v.object({ id: IdSchema, label: NameSchema })),
});

/** All that pupils' tablets are told of a class. */
export type Roster = v.InferOutput<typeof RosterSchema>;

/** A pupil without a nickname goes by number, since the name must not stand in for it. */
export const labelOf = ({ guise }: SchoolClass, { name, nickname, number }: Member): string =>
  guise === 'names' ? name : (guise === 'nicknames' && tidyName(nickname)) || String(number);

export const rosterOf = (own: SchoolClass): Roster => ({
  classId: own.id,
  hasPictures: own.guise === 'pictures',
  pupils: own.members.map((member) => ({ id: member.id, label: labelOf(own, member) })),
});

const VERSION = 1;

/** For the `for` of a link. Ids and labels stand apart, which deflates better. */
export const packRoster = ({ classId, hasPictures, pupils }: Roster): string =>
  pack([
    VERSION,
    classId,
    Number(hasPictures),
    pupils.map(({ id }) => id).join(' '),
    pupils.map(({ label }) => label).join('\n'),
  ]);

const PackedSchema = v.tuple([v.literal(VERSION), v.string(), v.number(), v.string(), v.string()]);

export function unpackRoster(word: string): Roster {
  const packed = unpack(word);
  if (!v.is(PackedSchema, packed)) throw new Refusal('bad-link');
  const [, classId, pictures, ids, text] = packed;
  const labels = text.split('\n');
  const pupils = ids.split(' ').map((id, i) => ({ id, label: labels[i] }));
  const { success, output } = v.safeParse(RosterSchema, {
    classId,
    hasPictures: pictures > 0,
    pupils,
  });
  if (!success) throw new Refusal('bad-link');
  return output;
}
