import { makeCsv } from '../../core/notation/csv';
import type { Pupil } from '../../core/school/records';
import type { Table } from '../../core/school/table';
import { numberedTitle } from '../../i18n/titles';
import type { Translate } from '../../i18n/translate';
import { download } from '../../sharing/download';

type Lines = (string | number)[][];

/** A spreadsheet expects semicolons wherever a comma is the decimal sign, and a mark to take UTF-8. */
export const downloadCsv = (language: string, name: string, lines: Lines): void =>
  download(
    `\ufeff${makeCsv(lines, (0.5).toLocaleString(language).includes(',') ? ';' : ',')}`,
    name,
    'csv',
  );

export const linesOfTable = (
  t: Translate,
  { assignment: { entries }, rows }: Table,
  missing: readonly string[],
): Lines => [
  [
    t('class.pupil'),
    t('practice.done'),
    t('grade.at-once'),
    ...entries.map(({ title }, i) => numberedTitle(t, title, i + 1)),
  ],
  ...rows.map(({ name, grades, tally }) => [
    name,
    tally.solved,
    tally.atOnce,
    ...grades.map((grade) => t(`grade.${grade}`)),
  ]),
  ...missing.map((name) => [name, '', '', ...entries.map(() => t('class.notHandedIn'))]),
];

const COUNTS = ['solved', 'atOnce', 'asked'] as const;

export const linesOfYear = (
  t: Translate,
  tables: readonly Table[],
  names: readonly string[],
  pupils: readonly Pupil[],
): Lines => [
  [
    t('class.pupil'),
    ...names.flatMap((name) => COUNTS.map((count) => t(`year.column.${count}`, { name }))),
  ],
  ...pupils.map(({ id, name }) => [
    name,
    ...tables.flatMap(({ rows }) =>
      COUNTS.map((count) => rows.find(({ key }) => key === id)?.tally[count] ?? ''),
    ),
  ]),
];
