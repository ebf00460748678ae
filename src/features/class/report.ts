import { givenIn } from '../../core/class/merge';
import { tidyName } from '../../core/class/names';
import { keyOfName, rowsOf, type Row } from '../../core/class/rows';
import type { SchoolClass } from '../../core/class/school-class';
import { lessonOf } from '../../core/class/source';
import { gradeOf, type Grade } from '../../core/judge/grades';
import type { MarkedTry } from '../../core/judge/marks';
import type { Register } from '../../core/class/register';
import { subjectsFor } from '../../core/lessons/syllabus';
import { makeCsv } from '../../core/notation/csv';
import { makeRoute, type SquareWriter } from '../../core/notation/squares';
import type { Entry } from '../../core/sets/entry';
import { nameOfLesson } from '../../i18n/course';
import { numberedTitle } from '../../i18n/titles';
import type { Translate } from '../../i18n/translate';
import { download } from '../../sharing/download';
import type { TableMarks } from './use-marks';

/** A position that was not in the set which the pupil had counts for nothing. */
export type Cell = Grade | 'not-given';

export interface GradedRow extends Row {
  readonly cells: readonly Cell[];
}

export function byName<Item extends { name: string }>(
  items: readonly Item[],
  language: string,
): Item[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return items.toSorted((a, b) => compare(a.name, b.name));
}

export const gradedRows = (
  table: Register,
  own: SchoolClass | undefined,
  marks: TableMarks,
): GradedRow[] =>
  rowsOf(table, own).map((row) => {
    const given = new Set(givenIn(row.work));
    return {
      ...row,
      cells: marks.map((mark, i) =>
        given.has(i) ? gradeOf(row.work.steps[i] ?? [], mark) : 'not-given',
      ),
    };
  });

export interface Tally {
  readonly atOnce: number;
  readonly solved: number;
  readonly tried: number;
  readonly asked: number;
}

export function tallyOf(cells: readonly Cell[]): Tally {
  const count = (...wanted: Cell[]): number => cells.filter((cell) => wanted.includes(cell)).length;
  return {
    atOnce: count('at-once'),
    solved: count('at-once', 'helped'),
    tried: count('at-once', 'helped', 'unsolved'),
    asked: count('at-once', 'helped', 'unsolved', 'untried'),
  };
}

export const isMiss = (cell: Cell | undefined): boolean => cell === 'helped' || cell === 'unsolved';

/** The positions that more than half of those who tried them did not solve at once. */
export const hardOnes = ({ entries }: Register, rows: readonly GradedRow[]): Entry[] =>
  entries.filter((_, i) => {
    const { atOnce, tried } = tallyOf(rows.map(({ cells }) => cells[i]!));
    return 2 * atOnce < tried;
  });

/** Those of the class, or of a released table's own list, who have no row. */
export function missingFrom(
  { roll }: Register,
  own: SchoolClass | undefined,
  rows: readonly Row[],
): string[] {
  const present = new Set(rows.map(({ key }) => key));
  if (own) return own.members.filter(({ id }) => !present.has(id)).map(({ name }) => name);
  return [...new Set(roll.split('\n').map(tidyName))].filter(
    (name) => name && !present.has(keyOfName(name)),
  );
}

/** A lesson is named in the teacher's language, whatever the pupil's was. */
export function nameOfTable(t: Translate, { source, name }: Register): string {
  const ref = lessonOf(source);
  if (!ref) return name;
  const lesson = nameOfLesson(t, {
    number: ref.lesson,
    subject: subjectsFor(ref.rules)[ref.lesson - 1]!,
  });
  return ref.part === 'homework' ? t('learn.homeworkOf', { name: lesson }) : lesson;
}

export const describeTry = ({ line, refused }: MarkedTry, write: SquareWriter): string =>
  [
    ...line.map((route) => makeRoute(route, write)),
    ...(refused ? [refused.map(write).join('→')] : []),
  ].join(' ');

/** A spreadsheet expects semicolons wherever a comma is the decimal sign, and a mark to take UTF-8. */
export const downloadCsv = (
  language: string,
  name: string,
  lines: Parameters<typeof makeCsv>[0],
): void =>
  download(
    `\ufeff${makeCsv(lines, (0.5).toLocaleString(language).includes(',') ? ';' : ',')}`,
    name,
    'csv',
  );

export const linesOfTable = (
  t: Translate,
  { entries }: Register,
  rows: readonly GradedRow[],
  missing: readonly string[],
): (string | number)[][] => [
  [
    t('class.pupil'),
    t('practice.done'),
    t('grade.at-once'),
    ...entries.map(({ title }, i) => numberedTitle(t, title, i + 1)),
  ],
  ...rows.map(({ name, cells }) => [
    name,
    tallyOf(cells).solved,
    tallyOf(cells).atOnce,
    ...cells.map((cell) => t(`grade.${cell}`)),
  ]),
  ...missing.map((name) => [name, '', '', ...entries.map(() => t('class.notHandedIn'))]),
];
