import { noteOn, outcomeOf, type Attainment } from './notes';
import type { Note, SchoolClass } from './records';
import { hasMissed, type Occasion } from './register';
import type { School } from './school';
import { testIn } from './source';
import type { GradedRow, Table } from './table';

/** A column of the year's grid: a set, a test, or a lesson with its homework. */
export interface Column extends Occasion {
  readonly lesson: number | undefined;
  readonly name: string;
  /** When a set was given, or first handed in. */
  readonly date?: number | undefined;
  readonly main: Table | undefined;
  readonly homework: Table | undefined;
  /** How many exercises each part has. */
  readonly sizes: Readonly<Record<'main' | 'homework', number>>;
}

/** All that the grid has of one pupil in one column, from a device or from the teacher's hand. */
export interface Cell {
  readonly main: Attainment | undefined;
  readonly homework: Attainment | undefined;
  readonly isAbsent: boolean;
}

export function attainmentsIn(
  note: Note | undefined,
  column: Pick<Column, 'main' | 'homework'>,
  pupil: string,
): Omit<Cell, 'isAbsent'> {
  const [main, homework] = (['main', 'homework'] as const).map((part) =>
    outcomeOf(rowIn(column[part], pupil)?.tally, note?.[part]),
  );
  return { main, homework };
}

export const cellOf = (school: School, column: Column, pupil: string): Cell => ({
  ...attainmentsIn(noteOn(school, pupil, column.key), column, pupil),
  isAbsent: hasMissed(school, pupil, column),
});

export const tablesIn = ({ main, homework }: Column): Table[] =>
  [main, homework].filter((table) => table !== undefined);

export const rowIn = (table: Table | undefined, pupil: string): GradedRow | undefined =>
  table?.rows.find(({ key }) => key === pupil);

/** The term whose test a column is, in either form. */
export function termOf(
  { rules }: Pick<SchoolClass, 'rules'>,
  { main }: Column,
): number | undefined {
  const test = testIn(main?.assignment.source ?? '');
  return test?.rules === rules ? test.term : undefined;
}
