import { oneTo } from '../board/square';
import { isParticle, isSex } from './class-list-headings';
import { isShouted, tidyName } from './names';

/** Finds the name in one cell of a class list. */

const MONTHS = ['en', 'cs', 'de', 'es', 'fr', 'it', 'nl', 'pt', 'ru'].flatMap((language) => {
  // With a day, since Czech and Russian then inflect the month.
  const dates = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long' });
  return oneTo(12).map((month) => /\p{L}{3,}/u.exec(dates.format(new Date(2000, month, 9)))![0]);
});
const MONTH = `(?<!\\p{L})(?:${MONTHS.join('|')})(?!\\p{L})`;
const DAY = '\\d{1,2}(?:\\.|st|nd|rd|th|er)?';

/** What stands beside a name and is no part of it: an e-mail or web address, a date, an official number. */
const PERSONAL = new RegExp(
  [
    /[^\s<(]+@\S+\.\S+|https?:\S+/,
    /\d{1,4}[-./] ?\d{1,2}(?:[-./] ?\d{2,4})?(?!\d)\.?/,
    /\d{1,2}(?:\.|st|nd|rd|th|er)?[ -](?:de )?\p{L}{3,10}\.?[ -](?:de )?\d{2,4}/u,
    new RegExp(`${DAY} (?:de |of )?${MONTH}|${MONTH} ${DAY}(?![-./]?\\d)`, 'u'),
    /\p{L}{3,9}\.? \d{1,2},? \d{4}/u,
    /\+?\(?\d[\d ()/-]{5,}\d|(?<!\S)(?:[^\s\d]*\d){4}\S*/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'iu',
);

/** The words that lead up to a birth date, or follow it. */
const BORN =
  /(?<!\p{L})(?:born(?: on)?|d\.?o\.?b|nar|narozena?|geb|geboren(?: op)?|n[ée]e?(?:\(e\))? le|nat[oa](?: il)?|nascid[oa](?: (?:a|em))?|nacid[oa](?: el)?|г\.? ?р|г|род)\.?:?\s*$/iu;

/** Such as a soft hyphen. The two joiners stay, since Persian and emoji are spelt with them. */
const INVISIBLE = /(?!\u200c|\u200d)\p{Cf}/gu;

/** With a capital, and as the second of two words, these are names. */
const BORN_NAME = /^\s*\p{L}+ (?:Born|Nata|Nato|Nar)\s*$/u;

const withoutBorn = (text: string): string =>
  BORN_NAME.test(text) ? text : text.replace(BORN, '');

/** All from the first such detail on is dropped, since what follows it is more of the same. */
function withoutDetails(cell: string): string {
  const text = tidyName(cell.replace(/\p{Cc}/gu, ' ').replace(INVISIBLE, '')).slice(0, 300);
  const parts = text.split(PERSONAL);
  if (parts.length === 1) return text;
  const name = parts.map(withoutBorn).find((part) => /\p{L}/u.test(part)) ?? '';
  return name
    .replace(/\([^)]*$/, '')
    .replace(/^[\s,;:>)\]–-]+|[\s,;:<([*–-]+$/g, '')
    .replace(/^"([^"]+)"$/, '$1');
}

export interface Listed {
  readonly name: string;
  /** Its beginning, where the list tells the given name from the surname. */
  readonly given?: string | undefined;
}

const PATRONYMIC = / \S+(?:ич|[вч]на)$/u;

const isParticleWord = (word: string): boolean => isParticle(word.toLowerCase());

/** Nobody calls a child by a patronymic, by three given names, or by the "de" of "Vries, Daan de". */
export function joined(names: string, ...rest: string[]): Listed {
  const first = names.replace(PATRONYMIC, '');
  const words = first.split(' ');
  const end = words.findLastIndex((word) => !isParticle(word.replace('’', "'")));
  const given = words.slice(0, Math.max(0, end) + 1).join(' ');
  return {
    name: tidyName([first, ...rest].join(' ')),
    given: /(?: \p{Lu}\S*){2}/u.test(given) ? words[0] : given,
  };
}

/** As "De Luca Emma", "Nováková Eva" and "Петрова Анна" do. */
export function beginsWithSurname(name: string): boolean {
  const [first = '', ...rest] = name.split(' ');
  return isParticleWord(first)
    ? rest.length > 1
    : rest.length > 0 && /..(?:ová|[оеё]ва?|ск(?:ий|ая))$/u.test(first);
}

/** "Reis, Ana" is Ana Reis, and with one of `surnames`, "De Luca Emma" is Emma De Luca. */
function givenNameFirst(name: string, surnames: number): Listed {
  const [, family, given] = /^([^,]+), ?([^,]+)$/.exec(name) ?? [];
  if (given) return joined(given, family!);
  const words = name.split(' ');
  // In "DUPONT MOREL Émile" the capitals say where the surname ends.
  const shouted = words.findIndex((word) => !isShouted(word));
  const ends = words.flatMap((word, i) => (isParticleWord(word) ? [] : i + 1)).slice(0, -1);
  const end = surnames > 0 && (shouted > 0 ? shouted : ends.slice(0, surnames).at(-1));
  return end ? joined(words.slice(end).join(' '), ...words.slice(0, end)) : { name };
}

export const NUMBERING = /^\s*(?:\d{1,3}\s*(?:\.?[ºª°]|[-–.):;,]+|\s)|[-–*•]\s)\s*(?="?\p{L})/u;

export const listedIn = (cell: string, surnames = 0): Listed =>
  givenNameFirst(withoutDetails(cell.replace(NUMBERING, '')).replace(/^,\s*|\s*,$/g, ''), surnames);

export const nameIn = (cell: string): string => listedIn(cell).name;

/** Not a number, a class such as 5A, or a word for a pupil's sex. */
export const looksLikeName = (cell: string): boolean =>
  /^"?\p{L}\P{N}+(?: \(?\d+\)?)?$/u.test(nameIn(cell)) && !isSex(cell);
