import type { Entry } from '../sets/entry';
import { exerciseKey } from '../sets/exercise';
import { gradeOf, tallyOf, unjudged, type Grade, type Judged, type Tally } from './grades';
import type { Assignment } from './records';
import { stepsIn, type Row } from './results';
import { testIn, isOfCourse } from './source';
import type { Step } from './steps';
import { sortedBy } from '../tasks/random';
import { lastTryIn } from './timeline';

/** An assignment's rows with their marks. */

export interface GradedRow extends Row {
  readonly grades: readonly Grade[];
  readonly tally: Tally;
  /** Of a test, the time of the last try in the go that counts. */
  readonly takenAt?: number;
}

export interface Table {
  readonly assignment: Assignment;
  readonly rows: readonly GradedRow[];
  /** For each position, as far as it has been judged. */
  readonly judged: readonly (Judged | undefined)[];
  /** Tables whose marks count in this one too. */
  readonly earlier?: readonly Table[];
}

const AN_EXERCISE: Judged = { isExercise: true, verdicts: new Map() };

export function judgedIn(
  { source, entries }: Assignment,
  verdicts: ReadonlyMap<string, Judged>,
): Table['judged'] {
  const untried = isOfCourse(source) ? AN_EXERCISE : undefined;
  return entries.map((entry) => verdicts.get(exerciseKey(entry)) ?? untried);
}

/** As on the pupil's device, each go at a test is marked alone, and only a first try counts. */
function bestTakeIn(row: Row, judged: Table['judged']): GradedRow {
  const takes = [...new Set(row.sittings.map(({ take }) => take))].map((id): GradedRow => {
    const own = row.sittings.filter(({ take }) => take === id);
    const grades = stepsIn(own, judged.length).map((steps, i) => gradeOf(steps, judged[i]));
    const tally = tallyOf(grades);
    return {
      ...row,
      grades,
      tally: { ...tally, solved: tally.atOnce },
      takenAt: lastTryIn(own),
    };
  });
  return sortedBy(takes, ({ tally }) => -tally.solved)[0]!;
}

export function tableOf(
  assignment: Assignment,
  rows: readonly Row[],
  verdicts: ReadonlyMap<string, Judged>,
): Table {
  const judged = judgedIn(assignment, verdicts);
  const isTest = !!testIn(assignment.source ?? '');
  const graded = rows.map((row) => {
    const grades = row.steps.map((steps, i) => gradeOf(steps, judged[i]));
    const tally = tallyOf(grades);
    return isTest && tally.pending === 0 ? bestTakeIn(row, judged) : { ...row, grades, tally };
  });
  return { assignment, rows: graded, judged };
}

/** A position, and the tries at it that have no verdict yet. */
export interface Case {
  readonly entry: Entry;
  readonly steps: readonly Step[];
}

/** What the judge must still see, for these rows of a table. */
export const casesIn = (table: Table, rows: readonly GradedRow[]): Case[] => [
  ...ownCasesIn(table, rows),
  ...(table.earlier ?? []).flatMap((own) => ownCasesIn(own, own.rows)),
];

const ownCasesIn = ({ assignment, judged }: Table, rows: readonly GradedRow[]): Case[] => {
  const waiting = rows.filter(({ tally }) => tally.pending > 0);
  if (waiting.length === 0 && judged.every(Boolean)) return [];
  return assignment.entries.flatMap((entry, i) => {
    const steps = unjudged([...new Set(waiting.flatMap((row) => row.steps[i]!))], judged[i]);
    return steps.length > 0 || !judged[i] ? { entry, steps } : [];
  });
};

export interface Hardness {
  readonly entry: Entry;
  readonly missed: number;
  readonly tried: number;
}

/** The positions that more than half of those who tried them did not solve at once. */
const hardnessIn = ({ assignment, rows }: Table): Hardness[] =>
  assignment.entries.flatMap((entry, i) => {
    const { atOnce, tried } = tallyOf(rows.map(({ grades }) => grades[i]!));
    return 2 * atOnce < tried ? { entry, missed: tried - atOnce, tried } : [];
  });

export const hardOnes = (table: Table): Entry[] => hardnessIn(table).map(({ entry }) => entry);

/** Those that the most pupils missed come first. */
export const hardestIn = (tables: readonly Table[]): Hardness[] =>
  sortedBy(tables.flatMap(hardnessIn), ({ missed }) => -missed);

const BEST_FIRST: readonly Grade[] = ['at-once', 'helped', 'pending', 'unsolved'];

/**
 * A lesson's table, with the marks from the table of an earlier version of that lesson. `formerKeys` has
 * the key of what each replaced exercise was. The tries stay in the earlier table.
 */
export function withEarlier(
  table: Table,
  earlier: Table,
  formerKeys: ReadonlyMap<string, string>,
): Table {
  const keys = earlier.assignment.entries.map(exerciseKey);
  const places = table.assignment.entries
    .map(exerciseKey)
    .map((key) => keys.indexOf(formerKeys.get(key) ?? key));
  const blank = ({ key, name, isListed }: Row): GradedRow => ({
    key,
    name,
    isListed,
    sittings: [],
    steps: places.map(() => []),
    grades: places.map(() => 'untried'),
    tally: tallyOf([]),
  });
  const newcomers = earlier.rows
    .filter(({ key }) => !table.rows.some((row) => row.key === key))
    .map(blank);
  const rows = [...table.rows, ...newcomers].map((row) => {
    const before = earlier.rows.find(({ key }) => key === row.key)?.grades ?? [];
    const grades = row.grades.map(
      (grade, i) => BEST_FIRST.find((own) => own === grade || own === before[places[i]!]) ?? grade,
    );
    return { ...row, grades, tally: tallyOf(grades) };
  });
  return { ...table, rows, earlier: [...(table.earlier ?? []), earlier] };
}
