import { pupilsOf } from './classes';
import { diaryOf } from './diary';
import { noteOn, WHOLE_YEAR } from './notes';
import { find, type School } from './school';
import { MOST_LESSONS } from './source';
import { isSameDay } from './timeline';

/** A pupil is absent for a day, and so from whatever the diary has on that day. */

export const absencesOf = (school: School, pupil: string): readonly number[] =>
  noteOn(school, pupil, WHOLE_YEAR)?.absences ?? [];

export const isAbsentOn = (school: School, pupil: string, day: number): boolean =>
  absencesOf(school, pupil).some((at) => isSameDay(at, day));

/** By a lesson's number, when the class last had it as a new lesson. */
export type LessonDays = readonly (number | undefined)[];

export function lessonDaysOf(school: School, classId: string): LessonDays {
  const days = Array<number | undefined>(MOST_LESSONS + 1).fill(undefined);
  for (const { lesson, at, as } of diaryOf(school, find(school, 'class', classId)))
    if (as === 'new') days[lesson] = at;
  return days;
}

export const lessonsOn = (days: LessonDays, day: number | undefined): number[] =>
  days.flatMap((at, lesson) => (at && day && isSameDay(at, day) ? lesson : []));

/** What a pupil can miss: a lesson, or a set. A set has no day, and neither has a lesson that is not in the diary. */
export interface Occasion {
  readonly key: string;
  readonly taughtAt?: number | undefined;
  /** The new lessons of that day. An absence may have been entered with the marks of one before it had its day. */
  readonly lessons?: readonly number[] | undefined;
}

export const occasionOf = (days: LessonDays, lesson: number): Occasion => ({
  key: String(lesson),
  taughtAt: days[lesson],
  lessons: lessonsOn(days, days[lesson]),
});

export const hasMissed = (
  school: School,
  pupil: string,
  { key, taughtAt, lessons = [] }: Occasion,
): boolean =>
  [key, ...lessons].some((column) => noteOn(school, pupil, column)?.isAbsent) ||
  (taughtAt !== undefined && isAbsentOn(school, pupil, taughtAt));

/** Their ids. */
export function absentOn(school: School, classId: string, day: number): string[] {
  const lessons = lessonsOn(lessonDaysOf(school, classId), day);
  return pupilsOf(school, classId)
    .map(({ id }) => id)
    .filter((id) => hasMissed(school, id, { key: WHOLE_YEAR, taughtAt: day, lessons }));
}
