import { sortedBy } from '../tasks/random';
import { pupilsOf } from './classes';
import { diaryOf } from './diary';
import { noteOn, WHOLE_YEAR } from './notes';
import { find, type School } from './school';
import { MOST_LESSONS } from './source';
import { isSameDay } from './timeline';

/** A pupil is absent for a day, and so from whatever the diary has on that day. */

/** When an absence was ticked with the marks of a lesson or set that had no day in the diary. */
function tickedAt(school: School, pupil: string, key: string | number): number | undefined {
  const note = noteOn(school, pupil, key);
  return note?.isAbsent ? (note.writtenAt?.isAbsent ?? note.revision) : undefined;
}

/** A tick that was made on the day of its lesson, before the lesson began, is an absence on that day. */
function datedTicks(school: School, pupil: string): Map<string, number> {
  const ticks = Array.from({ length: MOST_LESSONS }, (_, i) => i + 1).flatMap((lesson) => {
    const at = tickedAt(school, pupil, lesson);
    return at === undefined ? [] : { lesson, at };
  });
  const classId = find(school, 'pupil', pupil)?.classId;
  const diary = ticks.length > 0 ? diaryOf(school, find(school, 'class', classId)) : [];
  return new Map(
    ticks
      .filter((tick) =>
        diary.some(({ lesson, at }) => lesson === tick.lesson && isSameDay(at, tick.at)),
      )
      .map(({ lesson, at }) => [String(lesson), at]),
  );
}

export function absencesOf(school: School, pupil: string): number[] {
  const ticks = [...datedTicks(school, pupil).values()].map((at) => ({
    at,
    day: at,
    isAbsent: true,
  }));
  const register = noteOn(school, pupil, WHOLE_YEAR)?.register ?? [];
  return sortedBy([...ticks, ...register], ({ at }) => at).reduce<number[]>(
    (days, { day, isAbsent }) => [
      ...days.filter((other) => !isSameDay(other, day)),
      ...(isAbsent ? [day] : []),
    ],
    [],
  );
}

export const isAbsentOn = (school: School, pupil: string, day: number): boolean =>
  absencesOf(school, pupil).some((other) => isSameDay(other, day));

/** Their ids. */
export const absentOn = (school: School, classId: string, day: number): string[] =>
  pupilsOf(school, classId).flatMap(({ id }) => (isAbsentOn(school, id, day) ? id : []));

/** By a lesson's number, when the class last had it as a new lesson. */
export function lessonDaysOf(school: School, classId: string): (number | undefined)[] {
  const days = Array<number | undefined>(MOST_LESSONS + 1).fill(undefined);
  for (const { lesson, at, as } of diaryOf(school, find(school, 'class', classId)))
    if (as === 'new') days[lesson] = at;
  return days;
}

/** What a pupil can miss: a lesson, or a set. A set has no day, and neither has a lesson that is not in the diary. */
export interface Occasion {
  readonly key: string;
  readonly taughtAt?: number | undefined;
}

export function hasMissed(school: School, pupil: string, { key, taughtAt }: Occasion): boolean {
  const isTicked = tickedAt(school, pupil, key) !== undefined;
  if (taughtAt === undefined) return isTicked;
  return isAbsentOn(school, pupil, taughtAt) || (isTicked && !datedTicks(school, pupil).has(key));
}
