import { nameKey, tidyName } from '../../core/class/names';
import { gradeOf, type Grade, type Marks } from '../../core/judge/grades';
import type { MarkedTry } from '../../core/judge/marks';
import type { Pupil, Register } from '../../core/class/register';
import { makeCsv } from '../../core/notation/csv';
import { makeRoute, type SquareWriter } from '../../core/notation/squares';
import { numberedTitle } from '../../i18n/titles';
import type { Translate } from '../../i18n/translate';

export interface Row {
  readonly pupil: Pupil;
  readonly grades: readonly Grade[];
}

export const rowsOf = (
  pupils: readonly Pupil[],
  marks: readonly Marks[],
  language: string,
): Row[] => {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return pupils
    .toSorted((a, b) => compare(a.name, b.name))
    .map((pupil) => ({ pupil, grades: marks.map((own, i) => gradeOf(pupil.steps[i] ?? [], own)) }));
};

export const solvedIn = (grades: readonly Grade[]): number =>
  grades.filter((grade) => grade === 'at-once' || grade === 'helped').length;

/** A child who types "Joao" is the list's "João". */
const loosely = (name: string): string => nameKey(name).normalize('NFD').replace(/\p{M}/gu, '');

export function missingFrom({ roll, pupils }: Register): string[] {
  const present = new Set(pupils.map(({ name }) => loosely(name)));
  return [...new Set(roll.split('\n').map(tidyName))].filter(
    (name) => name && !present.has(loosely(name)),
  );
}

export const describeTry = ({ line, refused }: MarkedTry, write: SquareWriter): string =>
  [
    ...line.map((route) => makeRoute(route, write)),
    ...(refused ? [refused.map(write).join('→')] : []),
  ].join(' ');

/** A spreadsheet expects semicolons wherever a comma is the decimal sign, and a mark to take UTF-8. */
export function csvOf(
  t: Translate,
  language: string,
  register: Register,
  rows: readonly Row[],
): string {
  const head = [
    t('class.pupil'),
    t('practice.done'),
    t('grade.at-once'),
    ...register.entries.map(({ title }, i) => numberedTitle(t, title, i + 1)),
  ];
  const table = [
    head,
    ...rows.map(({ pupil, grades }) => [
      pupil.name,
      solvedIn(grades),
      grades.filter((grade) => grade === 'at-once').length,
      ...grades.map((grade) => t(`grade.${grade}`)),
    ]),
    ...missingFrom(register).map((name) => [
      name,
      '',
      '',
      ...register.entries.map(() => t('class.notHandedIn')),
    ]),
  ];
  return `\ufeff${makeCsv(table, (0.5).toLocaleString(language).includes(',') ? ';' : ',')}`;
}
