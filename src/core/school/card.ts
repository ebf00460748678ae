import * as v from 'valibot';
import { RULES_IDS } from '../board/rule-sets';
import { makeHash } from '../notation/link';
import { Refusal } from '../problem';
import { looseName, tidyName } from './names';
import { IdSchema, NameSchema, type Pupil, type SchoolClass } from './records';
import { classIdIn } from './school';

/** A card says who a pupil is. With a school's server it also has a code, which opens their work. */

const CardholderSchema = v.object({
  id: v.pipe(
    IdSchema,
    v.check((id) => classIdIn(id) !== undefined),
  ),
  name: NameSchema,
  /** The pupil's number, which picks their picture. */
  picture: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  rules: v.picklist(RULES_IDS),
});
export type Cardholder = v.InferOutput<typeof CardholderSchema>;

/** Twelve of 27 signs. Among 3,000 cards, 5,000 guesses a second would find one in 300 years. */
export const CARD_LENGTH = 12;

export const inGroups = (code: string): string => code.replace(/.{4}(?=.)/g, '$&-');

/** "Daan de Vries" as "Daan", "Daan V.", "Daan Vr." and so on up to "Daan Vries". */
function formsOf(name: string): string[] {
  const [first = '', ...rest] = name.split(' ');
  const next = rest.find((word) => /^\p{Lu}/u.test(word)) ?? rest[0] ?? '';
  const letters = next.match(/\p{L}\p{M}*/gu) ?? [];
  const starts = letters.slice(0, -1).map((_, i) => `${letters.slice(0, i + 1).join('')}.`);
  return [first, ...[...starts, next].map((end) => `${first} ${end}`.trim())];
}

/** A nickname, or else the shortest form of a name that no classmate shares. */
export function shortName({ id, name, nickname }: Pupil, classmates: readonly Pupil[]): string {
  const taken = new Set(
    classmates.flatMap((other) => (other.id === id ? [] : formsOf(other.name).map(looseName))),
  );
  return tidyName(nickname) || (formsOf(name).find((form) => !taken.has(looseName(form))) ?? name);
}

/** A device gets no real name where the teacher keeps those off the tablets. */
export function holderOf(own: SchoolClass, pupil: Pupil, classmates: readonly Pupil[]): Cardholder {
  const isNamed = own.labels === 'names' || (own.labels === 'nicknames' && pupil.nickname);
  return {
    id: pupil.id,
    name: isNamed ? shortName(pupil, classmates) : String(pupil.number),
    picture: pupil.number,
    rules: own.rules,
  };
}

/** It names its holder beside the code, so that a tablet with no network knows who is working. */
export const hashOfCard = ({ id, name, picture, rules }: Cardholder, code?: string): string =>
  makeHash('card', { code, pupil: id, name, picture, rules });

export function holderIn(params: URLSearchParams): Cardholder | undefined {
  if (!params.has('pupil')) return undefined;
  const { success, output } = v.safeParse(CardholderSchema, {
    ...Object.fromEntries(params),
    id: params.get('pupil'),
    picture: Number(params.get('picture')),
  });
  if (!success) throw new Refusal('bad-link');
  return output;
}
