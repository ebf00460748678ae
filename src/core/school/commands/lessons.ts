import { diaryOf, entriesOn, isNewAfter, placeOf, type ClassPlace, type Diary } from '../diary';
import { noteFor, WHOLE_YEAR } from '../notes';
import type { DiaryEntry, SchoolClass, SchoolRecord } from '../records';
import { absencesOf, isAbsentOn } from '../register';
import { find, revised, type School } from '../school';
import { isSameDay } from '../timeline';

/** What is written in a class's diary and its register. */

const OVERNIGHT = 24 * 3_600_000;

/** Dama's guess, which the teacher can change. A start the evening before was a look ahead. */
function kindOf({ diary, had }: ClassPlace, lesson: number, now: number): DiaryEntry['as'] {
  const last = diary.findLast((entry) => entry.lesson === lesson && entry.as !== 'untaught');
  if (last && now - last.at < OVERNIGHT) return last.as;
  return isNewAfter(had, lesson) ? 'new' : 'revision';
}

/** The entry is the last of its day, whatever the clock says. */
function written(own: SchoolClass, diary: Diary, entry: DiaryEntry, now: number): SchoolRecord {
  const at = Math.max(entry.at, ...entriesOn(diary, entry.at).map((other) => other.at + 1));
  return revised(own, { diary: [...(own.diary ?? []), { ...entry, at }] }, now);
}

export const LESSON_COMMANDS = {
  /** A register names the day's lesson only while nothing else has. */
  'begin-lesson'(
    school: School,
    { id, lesson, by }: { id: string; lesson: number; by?: 'register' | undefined },
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'class', id);
    if (!own) return [];
    const place = placeOf(school, own, now);
    const isNamed = (entry: DiaryEntry): boolean => entry.by !== by || entry.lesson === lesson;
    if (by && entriesOn(place.diary, now).some(isNamed)) return [];
    const entry = { lesson, at: now, as: kindOf(place, lesson, now), by };
    return [written(own, place.diary, entry, now)];
  },

  'correct-diary'(
    school: School,
    { id, lesson, at, as }: { id: string } & Omit<DiaryEntry, 'by'>,
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'class', id);
    return own ? [written(own, diaryOf(school, own), { lesson, at, as }, now)] : [];
  },

  'note-absence'(
    school: School,
    { about, day, isAbsent }: { about: string; day: number; isAbsent: boolean },
    now: number,
  ): SchoolRecord[] {
    const pupil = find(school, 'pupil', about);
    if (!pupil || isAbsent === isAbsentOn(school, about, day)) return [];
    const others = absencesOf(school, about).filter((at) => !isSameDay(at, day));
    const absences = isAbsent ? [...others, day] : others;
    return [{ ...noteFor(school, pupil, WHOLE_YEAR, now), absences }];
  },
};
