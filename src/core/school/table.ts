import type { Entry } from '../sets/entry';
import { exerciseKey } from '../sets/exercise';
import { gradeOf, tallyOf, unjudged, type Grade, type Judged, type Tally } from './grades';
import type { Assignment } from './records';
import type { Row } from './results';
import { isOfCourse } from './source';
import type { Step } from './steps';

/** An assignment's rows with their marks. */

export interface GradedRow extends Row {
  readonly grades: readonly Grade[];
  readonly tally: Tally;
}

export interface Table {
  readonly assignment: Assignment;
  readonly rows: readonly GradedRow[];
  /** For each position, as far as it has been judged. */
  readonly judged: readonly (Judged | undefined)[];
}

const AN_EXERCISE: Judged = { isExercise: true, verdicts: new Map() };

export function judgedIn(
  { source, entries }: Assignment,
  verdicts: ReadonlyMap<string, Judged>,
): Table['judged'] {
  const untried = isOfCourse(source) ? AN_EXERCISE : undefined;
  return entries.map((entry) => verdicts.get(exerciseKey(entry)) ?? untried);
}

export function tableOf(
  assignment: Assignment,
  rows: readonly Row[],
  verdicts: ReadonlyMap<string, Judged>,
): Table {
  const judged = judgedIn(assignment, verdicts);
  const graded = rows.map((row) => {
    const grades = row.steps.map((steps, i) => gradeOf(steps, judged[i]));
    return { ...row, grades, tally: tallyOf(grades) };
  });
  return { assignment, rows: graded, judged };
}

/** A position, and the tries at it that have no verdict yet. */
export interface Case {
  readonly entry: Entry;
  readonly steps: readonly Step[];
}

/** What the judge must still see, for these rows of a table. */
export const casesIn = ({ assignment, judged }: Table, rows: readonly GradedRow[]): Case[] => {
  const waiting = rows.filter(({ tally }) => tally.pending > 0);
  if (waiting.length === 0 && judged.every(Boolean)) return [];
  return assignment.entries.flatMap((entry, i) => {
    const steps = unjudged([...new Set(waiting.flatMap((row) => row.steps[i]!))], judged[i]);
    return steps.length > 0 || !judged[i] ? { entry, steps } : [];
  });
};

/** The positions that more than half of those who tried them did not solve at once. */
export const hardOnes = ({ assignment, rows }: Table): Entry[] =>
  assignment.entries.filter((_, i) => {
    const { atOnce, tried } = tallyOf(rows.map(({ grades }) => grades[i]!));
    return 2 * atOnce < tried;
  });
