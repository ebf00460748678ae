import { pupilsOf } from './classes';
import { diaryOf, entriesOn } from './diary';
import { noteOn, WHOLE_YEAR } from './notes';
import { find, type School } from './school';
import { isSameDay } from './timeline';

/** A pupil is absent for a day, and so from whatever the diary has on that day. */

export const absencesOf = (school: School, pupil: string): readonly number[] =>
  noteOn(school, pupil, WHOLE_YEAR)?.absences ?? [];

export const isAbsentOn = (school: School, pupil: string, day: number): boolean =>
  absencesOf(school, pupil).some((at) => isSameDay(at, day));

export function newLessonsOn(school: School, classId: string, day: number): number[] {
  const own = find(school, 'class', classId);
  const entries = own ? entriesOn(diaryOf(school, own), day) : [];
  return entries.flatMap(({ lesson, as }) => (as === 'new' ? lesson : []));
}

/** Their ids. An absence may have been entered with a lesson's marks before that lesson had its day. */
export function absentOn(school: School, classId: string, day: number): string[] {
  const lessons = newLessonsOn(school, classId, day);
  return pupilsOf(school, classId)
    .map(({ id }) => id)
    .filter(
      (id) =>
        isAbsentOn(school, id, day) || lessons.some((own) => noteOn(school, id, own)?.isAbsent),
    );
}

/** A column of the grid. A set has no day, and neither has a lesson that is not in the diary. */
export interface Occasion {
  readonly key: string;
  readonly taughtAt?: number | undefined;
}

export const hasMissed = (school: School, pupil: string, { key, taughtAt }: Occasion): boolean =>
  !!noteOn(school, pupil, key)?.isAbsent ||
  (taughtAt !== undefined && isAbsentOn(school, pupil, taughtAt));
