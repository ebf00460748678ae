import * as v from 'valibot';
import type { RulesId } from '../../core/board/rule-sets';
import type { Problem, Result } from '../../core/problem';
import type { Listed } from '../../core/school/class-list-cells';
import { classesIn, everyPupilOf, pupilsOf } from '../../core/school/classes';
import type { Newcomer } from '../../core/school/commands/classes';
import type { Assignment, Note, Pupil, SchoolClass } from '../../core/school/records';
import { findLive, idInClass } from '../../core/school/school';
import type { Occasion } from '../../core/school/register';
import { newId } from '../ids';
import { changeSettings, useSettings } from '../storage/settings';
import { dispatch, schoolNow, submit, useSchool } from './store';
import type { Entry } from '../../core/sets/entry';
import { EntrySchema } from '../../core/sets/format';

export const useClasses = (): readonly SchoolClass[] => useSchool(classesIn);

export const useClass = (id: string | undefined): SchoolClass | undefined =>
  useSchool((school) => findLive(school, 'class', id));

/** The class that the teacher chose last, unless that was none. On a new computer it is their first. */
export function useChosenClass(): SchoolClass | undefined {
  const [chosen, [first]] = [useSettings((settings) => settings.lastClass), useClasses()];
  return useClass(chosen ?? first?.id);
}

export const chooseClass = (id: string): void => changeSettings({ lastClass: id });

export const usePupils = (classId: string | undefined): readonly Pupil[] =>
  useSchool((school) => pupilsOf(school, classId));

/** Short, since every link to a class carries them. */
const [CLASS_ID, PUPIL_ID] = [8, 4];

function newcomersTo(classId: string, names: readonly Listed[]): Newcomer[] {
  const taken = new Set(everyPupilOf(schoolNow(), classId).map(({ id }) => id));
  return names.map((listed) => {
    let id = idInClass(classId, newId(PUPIL_ID));
    while (taken.has(id)) id = idInClass(classId, newId(PUPIL_ID));
    taken.add(id);
    return { id, ...listed };
  });
}

/** It gives the id of the class, which is then the chosen one. */
export function createClass(
  name: string,
  rules: RulesId,
  names: readonly Listed[],
): Result<string> {
  const id = newId(CLASS_ID);
  const { problem } = submit({
    kind: 'add-class',
    id,
    name,
    rules,
    pupils: newcomersTo(id, names),
  });
  if (problem) return { problem };
  chooseClass(id);
  return { value: id };
}

export const addPupils = (classId: string, names: readonly Listed[]): Problem | undefined =>
  submit({ kind: 'add-pupils', classId, pupils: newcomersTo(classId, names) }).problem;

export function giveAssignment(assignment: Assignment, entries?: readonly Entry[]): void {
  const noted = entries && { entries: entries.map((entry) => v.parse(EntrySchema, entry)) };
  void dispatch({ kind: 'give', assignment, ...noted });
}

export const beginLesson = (id: string, lesson: number, by?: 'register'): void =>
  void dispatch({ kind: 'begin-lesson', id, lesson, by });

export function writeNote({ id }: Pupil, column: string, fields: Partial<Note>): void {
  const unset = (['main', 'homework'] as const).filter((part) => part in fields && !fields[part]);
  void dispatch({ kind: 'write-note', about: id, column, change: { ...fields, unset } });
}

export const markAbsent = ({ id }: Pupil, isAbsent: boolean, day = Date.now()): void =>
  void dispatch({ kind: 'note-absence', about: id, day, isAbsent });

export function markMissed(
  pupil: Pupil,
  { key, taughtAt, satAt }: Occasion,
  isAbsent: boolean,
): void {
  if (taughtAt !== undefined) markAbsent(pupil, isAbsent, taughtAt);
  if (satAt !== undefined && !isAbsent) markAbsent(pupil, false, satAt);
  if (taughtAt === undefined || !isAbsent) writeNote(pupil, key, { isAbsent });
}
