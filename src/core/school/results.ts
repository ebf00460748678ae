import { sortedBy } from '../tasks/random';
import { pupilNamed, pupilsOf } from './classes';
import { looseName } from './names';
import type { Assignment, Pupil, Sitting } from './records';
import { find, indexBy, isLive, isShown, sittingsAt, type School } from './school';
import type { Step } from './steps';
import { byPosition } from './timeline';
import { noteOn } from './notes';
import { lessonOf, testIn } from './source';

/** The teacher's tables: who has handed in what. `grades.ts` turns their steps into marks. */

/** One line of a table: a pupil, with the sittings that count as theirs. */
export interface Row {
  /** A pupil's id, or for a name that is not on the list, `@` and its loose form. */
  readonly key: string;
  readonly name: string;
  readonly isListed: boolean;
  readonly sittings: readonly Sitting[];
  /** For each position, its different steps in the order in which they were first made. */
  readonly steps: readonly (readonly Step[])[];
}

export const handedInAt = (school: School, assignment: string): Sitting[] =>
  sittingsAt(school, assignment).filter((sitting) => sitting.arrival && isShown(school, sitting));

/** The pupil who tapped their name, or else the one whose name was typed. */
export const authorOf = (pupils: readonly Pupil[], sitting: Sitting): Pupil | undefined =>
  pupils.find(({ id }) => id === sitting.pupil) ??
  (sitting.pupil.startsWith('@') ? pupilNamed(pupils, sitting.name) : undefined);

export const rowKeyOf = (name: string): string => `@${looseName(name)}`;

export const stepsIn = (sittings: readonly Sitting[], count: number): Step[][] =>
  byPosition(sittings, count).map((attempts) =>
    [...new Set(attempts.map(({ step }) => step))].filter(Boolean),
  );

export function rowsOf(school: School, { id, classId, entries }: Assignment): Row[] {
  const pupils = pupilsOf(school, classId);
  const rows = new Map<string, { name: string; isListed: boolean; sittings: Sitting[] }>();
  for (const sitting of sortedBy(handedInAt(school, id), ({ startedAt }) => startedAt)) {
    const pupil = authorOf(pupils, sitting);
    const { name } = pupil ?? sitting;
    const key = pupil?.id ?? rowKeyOf(name);
    if (!rows.has(key)) rows.set(key, { name, isListed: !!pupil, sittings: [] });
    rows.get(key)!.sittings.push(sitting);
  }
  return [...rows].map(([key, row]) => ({
    ...row,
    key,
    steps: stepsIn(row.sittings, entries.length),
  }));
}

/** Those who were given an assignment. */
export const audienceOf = (school: School, { classId, pupils }: Assignment): Pupil[] =>
  pupilsOf(school, classId).filter(({ id }) => !pupils || pupils.includes(id));

/** The names of those who were given it, and have no row. */
export function missingFrom(
  school: School,
  assignment: Assignment,
  rows: readonly Row[],
): string[] {
  const present = new Set(rows.map(({ key }) => key));
  return find(school, 'class', assignment.classId)
    ? audienceOf(school, assignment).flatMap(({ id, name }) =>
        present.has(id) || isOnPaper(school, assignment, id) ? [] : name,
      )
    : (assignment.roll ?? []).filter((name) => !present.has(rowKeyOf(name)));
}

function isOnPaper(school: School, { id, source }: Assignment, pupil: string): boolean {
  const ref = lessonOf(source);
  return !!noteOn(school, pupil, ref?.lesson ?? id)?.[
    ref?.part === 'homework' ? 'homework' : 'main'
  ];
}

/** How many have a mark from paper and no row. */
export const onPaperAlone = (
  school: School,
  assignment: Assignment,
  rows: readonly Row[],
): number =>
  audienceOf(school, assignment).filter(
    ({ id }) => isOnPaper(school, assignment, id) && !rows.some(({ key }) => key === id),
  ).length;

/** When it was given, or else when its first work came. Nothing for one that has no table. */
export function dateOf(school: School, assignment: Assignment): number | undefined {
  if (!isShown(school, { ...assignment, deletedAt: undefined })) return undefined;
  const isForNobody = assignment.pupils && audienceOf(school, assignment).length === 0;
  const given = isLive(assignment) && !isForNobody ? assignment.givenAt : undefined;
  // A test that is printed later, for one who was away, keeps the day on which the class took it.
  if (given !== undefined && !testIn(assignment.source ?? '')) return given;
  const times = handedInAt(school, assignment.id)
    .map(({ arrival }) => arrival!.at)
    .concat(given ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** The deleted ones too, since new work brings a table back, without the rows that went with it. */
const everyAssignment = indexBy((record) => record.kind === 'assignment' && ['', record]);

/** The assignments that have a table, oldest first. Without a class, those that belong to none here. */
export function tablesOf(school: School, classId: string | undefined): Assignment[] {
  const all = everyAssignment(school, '').toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const dated = all.flatMap((assignment) => {
    if (find(school, 'class', assignment.classId)?.id !== classId) return [];
    const date = dateOf(school, assignment);
    return date === undefined ? [] : { assignment, date };
  });
  return sortedBy(dated, ({ date }) => date).map(({ assignment }) => assignment);
}
