import { diaryOf, entriesOn, isNewAfter, placeOf, type ClassPlace, type Diary } from '../diary';
import { WHOLE_YEAR, writtenNote } from '../notes';
import type { DiaryEntry, SchoolClass, SchoolRecord } from '../records';
import { isAbsentOn } from '../register';
import { find, nextRevision, revised, type School } from '../school';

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
    { id, lesson, at, as }: { id: string } & Pick<DiaryEntry, 'lesson' | 'at' | 'as'>,
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'class', id);
    const entry = { lesson, at, as, correctedAt: nextRevision(own, now) };
    return own ? [written(own, diaryOf(school, own), entry, now)] : [];
  },

  'note-absence'(
    school: School,
    { about, day, isAbsent }: { about: string; day: number; isAbsent: boolean },
    now: number,
  ): SchoolRecord[] {
    const pupil = find(school, 'pupil', about);
    if (!pupil || isAbsent === isAbsentOn(school, about, day)) return [];
    const note = writtenNote(school, pupil, WHOLE_YEAR, {}, now);
    return [
      { ...note, register: [...(note.register ?? []), { at: note.revision, day, isAbsent }] },
    ];
  },
};
