import { pupilsOf } from './classes';
import { noteOn, WHOLE_YEAR } from './notes';
import type { School } from './school';
import { isSameDay } from './timeline';

/** A pupil is absent for a day, and so from whatever the diary has on that day. */

export const absencesOf = (school: School, pupil: string): readonly number[] =>
  noteOn(school, pupil, WHOLE_YEAR)?.absences ?? [];

export const isAbsentOn = (school: School, pupil: string, day: number): boolean =>
  absencesOf(school, pupil).some((at) => isSameDay(at, day));

/** Their ids. */
export const absentOn = (school: School, classId: string, day: number): string[] =>
  pupilsOf(school, classId).flatMap(({ id }) => (isAbsentOn(school, id, day) ? id : []));

/** A column of the grid. A set has no day, and neither has a lesson that is not in the diary. */
export interface Occasion {
  readonly key: string;
  readonly taughtAt?: number | undefined;
}

export const hasMissed = (school: School, pupil: string, { key, taughtAt }: Occasion): boolean =>
  !!noteOn(school, pupil, key)?.isAbsent ||
  (taughtAt !== undefined && isAbsentOn(school, pupil, taughtAt));
