import { rowIn, tablesIn, type Column } from '../../core/school/columns';
import type { Note, Pupil } from '../../core/school/records';
import type { Table } from '../../core/school/table';
import { numberedTitle } from '../../i18n/titles';
import type { Translate } from '../../i18n/translate';
import { noteOn } from '../../core/school/notes';
import type { School } from '../../core/school/school';
import { hasMissed } from '../../core/school/register';

type Lines = (string | number)[][];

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

const NOTED = ['main', 'homework', 'isAbsent', 'remark'] as const;

/** `names` are those of the columns' tables. What the teacher wrote follows, for the columns that have any. */
export function linesOfYear(
  t: Translate,
  school: School,
  columns: readonly Column[],
  names: readonly string[],
  pupils: readonly Pupil[],
): Lines {
  const noteIn = (column: Column, pupil: string): Partial<Note> => ({
    ...noteOn(school, pupil, column.key),
    isAbsent: hasMissed(school, pupil, column),
  });
  const noted = columns.flatMap((column) =>
    NOTED.filter((field) => pupils.some(({ id }) => noteIn(column, id)[field])).map((field) => ({
      ...column,
      field,
    })),
  );
  return [
    [
      t('class.pupil'),
      ...names.flatMap((name) => COUNTS.map((count) => t(`year.column.${count}`, { name }))),
      ...noted.map(({ name, field }) =>
        t('word.labelled', { label: name, text: nameOfNoted(t, field) }),
      ),
    ],
    ...pupils.map(({ id, name }) => [
      name,
      ...columns
        .flatMap(tablesIn)
        .flatMap((table) => COUNTS.map((count) => rowIn(table, id)?.tally[count] ?? '')),
      ...noted.map((column) => textOfNoted(t, noteIn(column, id)[column.field])),
    ]),
  ];
}

const nameOfNoted = (t: Translate, field: (typeof NOTED)[number]): string =>
  t(
    (
      {
        main: 'marks.onPaper',
        homework: 'marks.homework',
        isAbsent: 'marks.absent',
        remark: 'marks.remark',
      } as const
    )[field],
  );

/** A spreadsheet would take "5/6" for a date. */
const textOfNoted = (t: Translate, value: Note[(typeof NOTED)[number]] | undefined): string =>
  typeof value === 'object'
    ? t('practice.position', { number: value.solved, total: value.asked })
    : value === true
      ? t('reply.yes')
      : value || '';

export const linesOfNote = (t: Translate, name: string, note: Note): Lines =>
  NOTED.flatMap((field) =>
    note[field] ? [[name, nameOfNoted(t, field), textOfNoted(t, note[field])]] : [],
  );
