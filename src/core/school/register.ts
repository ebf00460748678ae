import { oneTo } from '../board/square';
import { sortedBy } from '../tasks/random';
import { pupilsOf } from './classes';
import { diaryOf } from './diary';
import { noteOn, WHOLE_YEAR } from './notes';
import type { Note } from './records';
import { find, type School } from './school';
import { MOST_LESSONS } from './source';
import { isSameDay } from './timeline';

/** A pupil is absent for a day, and so from whatever the diary has on that day. */

/** An absence that was ticked with a lesson's marks, before the diary had that lesson, is one on its day. */
function tickedDays(school: School, pupil: string): NonNullable<Note['register']> {
  const notes = oneTo(MOST_LESSONS)
    .flatMap((lesson) => noteOn(school, pupil, lesson) ?? [])
    .filter(({ isAbsent }) => isAbsent);
  const diary = diaryOf(school, find(school, 'class', notes[0]?.classId));
  return notes.flatMap(({ column, revision, writtenAt }) => {
    const at = writtenAt?.isAbsent ?? revision;
    const taught = diary.filter(({ lesson, as }) => String(lesson) === column && as === 'new');
    const entry = taught.find((own) => own.at > at || isSameDay(own.at, at)) ?? taught.at(-1);
    return entry ? { at, day: entry.at, isAbsent: true } : [];
  });
}

function daysAway(school: School, pupil: string): number[] {
  const register = noteOn(school, pupil, WHOLE_YEAR)?.register ?? [];
  return sortedBy([...tickedDays(school, pupil), ...register], ({ at }) => at).reduce<number[]>(
    (days, { day, isAbsent }) => [
      ...days.filter((other) => !isSameDay(other, day)),
      ...(isAbsent ? [day] : []),
    ],
    [],
  );
}

/** The grid asks for every cell, and a tick takes the whole diary to date. */
const known = new WeakMap<School, Map<string, number[]>>();

export function absencesOf(school: School, pupil: string): readonly number[] {
  const all = known.get(school) ?? new Map<string, number[]>();
  if (!all.has(pupil)) known.set(school, all.set(pupil, daysAway(school, pupil)));
  return all.get(pupil)!;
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

/** The day on which most of some times fall, unless each has a day of its own. */
export function dayOfMost(times: readonly number[]): number | undefined {
  const countOn = (day: number): number => times.filter((at) => isSameDay(at, day)).length;
  return sortedBy(times, (day) => -countOn(day)).find((day) => countOn(day) > 1);
}

/** What a pupil can miss: a lesson, a test or a set. A set has no day, and neither has a lesson that is not in the diary. */
export interface Occasion {
  readonly key: string;
  readonly taughtAt?: number | undefined;
  /** When the class sat a test. That can move as results arrive, so a tick for the test itself holds too. */
  readonly satAt?: number | undefined;
}

export function hasMissed(
  school: School,
  pupil: string,
  { key, taughtAt, satAt }: Occasion,
): boolean {
  const day = taughtAt ?? satAt;
  const isTicked = taughtAt === undefined && !!noteOn(school, pupil, key)?.isAbsent;
  return isTicked || (day !== undefined && isAbsentOn(school, pupil, day));
}
