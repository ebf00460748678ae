import type { Entry } from '../sets/entry';
import { exerciseKey, exerciseOf } from '../sets/exercise';
import { isEntry, type SetItem } from '../sets/exhibit';
import { digest } from '../tasks/random';
import type { Assignment, SavedSet, Terms } from './records';
import { find, idInClass, keyFor, type Key, type School } from './school';
import { isOfCourse } from './source';

/**
 * An assignment's id follows from its terms and its positions, so a teacher and a tablet arrive at the
 * same one without speaking. Titles and notes play no part, and the name only where there is no source.
 */
export function assignmentId(terms: Terms, entries: readonly Entry[]): string {
  const { classId, source, name, pupils = [], round } = terms;
  const own = digest(
    JSON.stringify([source ?? [name], pupils.toSorted(), round, entries.map(exerciseKey)]),
  );
  return classId ? idInClass(classId, own) : own;
}

/** It keeps what the judge needs, and the titles. A lesson is named later, in its reader's language. */
export function makeAssignment(terms: Terms, entries: readonly Entry[]): Assignment {
  const { classId, source, name, pupils, round } = terms;
  return {
    kind: 'assignment',
    id: assignmentId(terms, entries),
    revision: 0,
    name: isOfCourse(source) ? '' : name,
    source,
    classId,
    pupils,
    round,
    entries: entries.map((entry) => ({ ...exerciseOf(entry), title: entry.title })),
  };
}

/** Sharing the same positions with the same pupils again means their last assignment of those. */
export function latestGiving(
  school: School,
  terms: Omit<Terms, 'round'>,
  entries: readonly Entry[],
): Assignment {
  const keyIn = (round: number): Key =>
    keyFor('assignment', assignmentId({ ...terms, round }, entries));
  let round = 0;
  while (school.has(keyIn(round + 1))) round++;
  const made = makeAssignment({ ...terms, round }, entries);
  return find(school, 'assignment', made.id) ?? made;
}

/** The snapshot that new work needs, unless the school has it. */
export function snapshotFor(school: School, assignment: Assignment): Assignment[] {
  const known = school.get(keyFor('assignment', assignment.id));
  if (known?.kind === 'assignment') return [];
  return [{ ...assignment, revision: known ? known.revision + 1 : assignment.revision }];
}

/** How a set differs now from the snapshot that was given. */
export function driftOf(
  { name, entries }: Assignment,
  set: SavedSet,
): { isRenamed: boolean; isChanged: boolean } {
  const textOf = (all: readonly Entry[]): string => all.map(exerciseKey).join();
  const items: readonly SetItem[] = set.entries;
  return {
    isRenamed: name !== set.name,
    isChanged: textOf(entries) !== textOf(items.filter(isEntry)),
  };
}
