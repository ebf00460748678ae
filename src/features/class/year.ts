import { useMemo } from 'react';
import type { Register, SavedRegister } from '../../core/class/register';
import type { SchoolClass } from '../../core/class/school-class';
import { lessonOf } from '../../core/class/source';
import { LONGEST_TITLE } from '../../core/game/study';
import { subjectsFor } from '../../core/lessons/syllabus';
import { makeHash } from '../../core/notation/link';
import { exerciseKey, type Entry } from '../../core/sets/entry';
import { sortedBy } from '../../core/tasks/random';
import { nameOfLesson } from '../../i18n/course';
import { useT } from '../../i18n/language';
import { navigate } from '../../state/routing/address';
import { createSets } from '../../state/shelf/actions';
import { knownPositions } from '../../state/shelf/positions';
import { useShelf } from '../../state/shelf/store';
import { gradedRows, nameOfTable, tallyOf, type GradedRow, type Tally } from './report';
import { useMarks, type TableMarks } from './use-marks';

/** One table of a class, with its rows by pupil once it is judged. */
export interface Judged {
  readonly table: SavedRegister;
  readonly rows: ReadonlyMap<string, GradedRow> | undefined;
}

/** A column of the year's grid: a lesson with its homework, or a set. */
export interface Unit {
  readonly key: string;
  readonly lesson: number | undefined;
  readonly name: string;
  readonly tables: readonly Judged[];
}

/** The sets that a class was given, and the thirty lessons under its rules. */
export function useYear(own: SchoolClass): Unit[] {
  const t = useT(own.rules);
  const results = useShelf((shelf) => shelf.results);
  const tables = useMemo(
    () =>
      sortedBy(
        results.filter(({ classId }) => classId === own.id),
        (table) => -lastHandedIn(table),
      ),
    [results, own.id],
  );
  const marksOf = useMarks(tables);
  const judged = tables.toReversed().map((table): Judged => {
    const marks = marksOf(table);
    return { table, rows: marks && rowsByKey(table, own, marks) };
  });
  const lessonIn = ({ table }: Judged): number | undefined => {
    const ref = lessonOf(table.source);
    return ref?.rules === own.rules ? ref.lesson : undefined;
  };
  return [
    ...judged
      .filter((other) => !lessonIn(other))
      .map((other) => ({
        key: other.table.id,
        lesson: undefined,
        name: nameOfTable(t, other.table),
        tables: [other],
      })),
    ...subjectsFor(own.rules).map((subject, i) => ({
      key: String(i + 1),
      lesson: i + 1,
      name: nameOfLesson(t, { number: i + 1, subject }),
      tables: sortedBy(
        judged.filter((other) => lessonIn(other) === i + 1),
        ({ table }) => Number(lessonOf(table.source)!.part === 'homework'),
      ),
    })),
  ];
}

const graded = new WeakMap<SavedRegister, { own: SchoolClass; rows: Map<string, GradedRow> }>();

/** The grid is drawn again for each table that is judged, and must not grade the others again. */
function rowsByKey(
  table: SavedRegister,
  own: SchoolClass,
  marks: TableMarks,
): Map<string, GradedRow> {
  if (graded.get(table)?.own !== own)
    graded.set(table, {
      own,
      rows: new Map(gradedRows(table, own, marks).map((row) => [row.key, row])),
    });
  return graded.get(table)!.rows;
}

export const lastHandedIn = ({ pupils }: Register): number =>
  Math.max(0, ...pupils.map(({ at }) => at));

export const isJudged = ({ tables }: Unit): boolean => tables.every(({ rows }) => rows);

/** Nothing, for a pupil who has handed in none of it. */
export function tallyIn({ tables }: Unit, pupil: string): Tally | undefined {
  const cells = tables.flatMap(({ rows }) => rows?.get(pupil)?.cells ?? []);
  return cells.length > 0 ? tallyOf(cells) : undefined;
}

/** Saves positions as a set, with their notes where this device has those, and opens it. */
export function saveMisses(name: string, entries: readonly Entry[]): void {
  const known = knownPositions();
  const distinct = new Map(
    entries.map((entry) => [exerciseKey(entry), known.get(exerciseKey(entry)) ?? entry]),
  );
  const { sets } = createSets([
    { name: name.slice(0, LONGEST_TITLE), entries: [...distinct.values()] },
  ]);
  navigate(makeHash('sets', { id: sets[0]!.id }));
}
