import { pupilsOf } from '../classes';
import { diaryOf, entriesOn, isNewAfter, placeOf, type ClassPlace, type Diary } from '../diary';
import { noteFor, noteOn, WHOLE_YEAR, withParts } from '../notes';
import type { DiaryEntry, Note, Pupil, SchoolClass, SchoolRecord } from '../records';
import { isAbsentOn, lessonDaysOf } from '../register';
import { find, revised, type School } from '../school';
import { isSameDay } from '../timeline';

/** What is written in a class's diary and its register. */

/** Dama's guess, which the teacher can change. */
function kindOf({ diary, had }: ClassPlace, lesson: number, now: number): DiaryEntry['as'] {
  const same = entriesOn(diary, now).find((entry) => entry.lesson === lesson);
  if (same && same.as !== 'untaught') return same.as;
  return isNewAfter(had, lesson) ? 'new' : 'revision';
}

/** The entry is the last of its day, whatever the clock says. */
function written(own: SchoolClass, diary: Diary, entry: DiaryEntry, now: number): SchoolRecord {
  const at = Math.max(entry.at, ...entriesOn(diary, entry.at).map((other) => other.at + 1));
  return revised(own, { diary: [...(own.diary ?? []), { ...entry, at }] }, now);
}

function registered(
  school: School,
  pupil: Pupil,
  { day, isAbsent }: { day: number; isAbsent: boolean },
  now: number,
): Note[] {
  if (isAbsent === isAbsentOn(school, pupil.id, day)) return [];
  const note = noteFor(school, pupil, WHOLE_YEAR, now);
  return [{ ...note, register: [...(note.register ?? []), { at: note.revision, day, isAbsent }] }];
}

export const LESSON_COMMANDS = {
  /** A register names the day's lesson only while the teacher has started none. It keeps one whose homework is given. */
  'begin-lesson'(
    school: School,
    { id, lesson: shown, by }: { id: string; lesson: number; by?: 'register' | undefined },
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'class', id);
    if (!own) return [];
    const place = placeOf(school, own, now);
    const today = entriesOn(place.diary, now);
    if (by && today.some((entry) => !entry.by)) return [];
    const lesson = by && today.some((entry) => entry.by === 'giving') ? place.lesson : shown;
    const entry = { lesson, at: now, as: kindOf(place, lesson, now), by };
    const isRepeated = entriesOn(own.diary ?? [], now).at(-1)?.lesson === lesson;
    return by && isRepeated ? [] : [written(own, place.diary, entry, now)];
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
    return pupil ? registered(school, pupil, { day, isAbsent }, now) : [];
  },

  /** An absence that was ticked with the marks today, before its lesson began, is today's. */
  'date-absences'(school: School, { id }: { id: string }, now: number): SchoolRecord[] {
    const days = lessonDaysOf(school, id);
    const isTodays = ({ isAbsent, writtenAt, column }: Note): boolean =>
      isAbsent &&
      [writtenAt?.isAbsent, days[Number(column)]].every((at) => isSameDay(at ?? 0, now));
    return pupilsOf(school, id).flatMap((pupil) => {
      const ticked = days
        .flatMap((_, lesson) => noteOn(school, pupil.id, lesson) ?? [])
        .filter(isTodays);
      if (ticked.length === 0) return [];
      return [
        ...ticked.map((note) => withParts(revised(note, {}, now), { isAbsent: false })),
        ...registered(school, pupil, { day: now, isAbsent: true }, now),
      ];
    });
  },
};
