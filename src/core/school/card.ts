import * as v from 'valibot';
import { RULES_IDS } from '../board/rule-sets';
import { makeHash } from '../notation/link';
import { Refusal } from '../problem';
import { sortedBy } from '../tasks/random';
import { isShouted, looseName, tidyName, unlikePicture } from './names';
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

/** "Daan de Vries" as "Daan", "Daan V.", "Daan Vr." and "Daan Vries". In "DUPONT Émile" the surname comes first. */
function formsOf({ name, given }: Pupil): string[] {
  const [first = '', ...rest] =
    given && name.startsWith(`${given} `)
      ? [given, ...name.slice(given.length + 1).split(' ')]
      : sortedBy(name.split(' '), (word) => Number(isShouted(word)));
  const surnames = rest.filter((word) => /^\p{Lu}/u.test(word));
  const ends = (surnames.length > 0 ? surnames : rest).flatMap((word) => {
    const letters = word.match(/\p{L}\p{M}*/gu) ?? [];
    const lengths = [1, 2, 3].filter((length) => length < letters.length - 1);
    return [...lengths.map((length) => `${letters.slice(0, length).join('')}.`), word];
  });
  return [first, ...ends.map((end) => `${first} ${end}`)];
}

/** A nickname where the class goes by those, or else the shortest form of a name that no classmate shares. */
export function shortName(
  { labels }: Pick<SchoolClass, 'labels'>,
  pupil: Pupil,
  classmates: readonly Pupil[],
): string {
  const { id, name, nickname, number } = pupil;
  const keyOf = (form: string): string => looseName(form.replace(/\.$/, ''));
  const others = classmates.flatMap((other) => (other.id === id ? [] : formsOf(other).map(keyOf)));
  // "Léa Martin" is a whole word, but "Léa Mar." would fit Léa Martinez too.
  const isOwn = (form: string): boolean =>
    !others.some((key) => (form.endsWith('.') ? key.startsWith(keyOf(form)) : key === keyOf(form)));
  const own = (labels === 'nicknames' && tidyName(nickname)) || formsOf(pupil).find(isOwn);
  return unlikePicture(own ?? name, number);
}

/** A device gets no real name where the teacher keeps those off the tablets. */
export function holderOf(own: SchoolClass, pupil: Pupil, classmates: readonly Pupil[]): Cardholder {
  const isNamed = own.labels === 'names' || (own.labels === 'nicknames' && pupil.nickname);
  return {
    id: pupil.id,
    name: isNamed ? shortName(own, pupil, classmates) : String(pupil.number),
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
