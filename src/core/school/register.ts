import { registerOf } from './class-day';
import { pupilsOf } from './classes';
import type { Note, SchoolClass } from './records';
import { find, type School } from './school';
import { isSameDay } from './timeline';
import { noteOn } from './notes';

/** Who is absent today, and under which lesson that is noted. */

const A_DOUBLE_LESSON = 150 * 60_000;

/** Whether its register holds for the next lesson too. Hours later it is another meeting of the class. */
export const isSameMeeting = ({ begun }: SchoolClass, now: number): boolean =>
  !!begun && isSameDay(begun.at, now) && (begun.isTentative || now - begun.at <= A_DOUBLE_LESSON);

export const isBegunToday = ({ begun }: SchoolClass, lesson: number, now: number): boolean =>
  begun?.lesson === lesson && isSameDay(begun.at, now);

/** 0 stands for a day that is not known. */
const absencesIn = (note: Note | undefined): readonly number[] =>
  note?.isAbsent ? (note.absences ?? [0]) : [];

export const isUndated = (note: Note | undefined): boolean => absencesIn(note).includes(0);

/** What to write for today's register. An absence on another day of that lesson stays. */
export function registered(note: Note | undefined, isAbsent: boolean, now: number): Partial<Note> {
  const earlier = absencesIn(note).filter((at) => !isSameDay(at, now));
  const absences = isAbsent ? [...earlier, now] : earlier;
  return { isAbsent: absences.length > 0, absences };
}

/** The notes that have a pupil as absent today, in the register of the lesson under way. */
export function absentToday(school: School, classId: string, now: number): Note[] {
  const own = find(school, 'class', classId);
  if (!own) return [];
  return pupilsOf(school, classId)
    .flatMap(({ id }) => noteOn(school, id, registerOf(own)) ?? [])
    .filter((note) => absencesIn(note).some((at) => isSameDay(at, now)));
}
