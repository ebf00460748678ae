import { absentToday, placeOf, registered, registerOf } from '../class-day';
import { noteFor, WHOLE_YEAR } from '../notes';
import type { Note, SchoolClass, SchoolRecord } from '../records';
import { find, revised, type School } from '../school';
import { isSameDay } from '../timeline';

/** Beginning a lesson, which takes today's absences along. */

const MINUTE = 60_000;
const A_MOMENT = 3 * MINUTE;
const A_DOUBLE_LESSON = 150 * MINUTE;
const OVERNIGHT = 24 * 60 * MINUTE;

interface Beginning {
  readonly id: string;
  readonly lesson: number;
  readonly isTentative?: boolean | undefined;
}

/** Today's absences come into the new register, and leave the column `left`. */
function carried(school: School, own: SchoolClass, left: string | undefined, now: number): Note[] {
  const column = registerOf(own);
  const notes = absentToday(school, own.id, now).filter((note) => note.column !== column);
  const leaving = notes.filter((note) => note.column === left);
  const pupils = new Set((column === WHOLE_YEAR ? leaving : notes).map(({ about }) => about));
  return [
    ...leaving.map((note) => revised(note, registered(note, false, now), now)),
    ...[...pupils].map((id) => {
      const note = noteFor(school, { id, classId: own.id }, column, now);
      return { ...note, ...registered(note, true, now) };
    }),
  ];
}

export const LESSON_COMMANDS = {
  'begin-lesson'(
    school: School,
    { id, lesson, isTentative }: Beginning,
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'class', id);
    if (!own) return [];
    const { begun } = own;
    const last = begun && isSameDay(begun.at, now) ? begun : undefined;
    if (last?.lesson === lesson)
      return isTentative ? [] : [revised(own, { begun: { ...last, at: now, isTentative } }, now)];
    const { reached } = placeOf(school, { ...own, begun: undefined }, now);
    const furthest = Math.max(reached, ...(begun?.before ?? []));
    // It had only its register taken, or the teacher goes back from it at once, or from far ahead.
    const isSlip =
      !!last && last.lesson > lesson && (now - last.at < A_MOMENT || last.lesson > furthest + 1);
    const isUntaught = !!last && last.lesson > reached && (last.isTentative || isSlip);
    const had = begun ? [...begun.before, ...(isUntaught ? [] : [begun.lesson])] : [];
    // With nothing given or marked, a start the day before was a look ahead.
    const wasLookedAt = lesson > reached && begun?.lesson === lesson && now - begun.at < OVERNIGHT;
    const isRevision = !wasLookedAt && (had.includes(lesson) || lesson < reached);
    const before = [...new Set(had)];
    const next = revised(own, { begun: { lesson, at: now, before, isTentative, isRevision } }, now);
    // Hours after the class has gone, the teacher is only looking ahead.
    if (last && !isUntaught && now - last.at > A_DOUBLE_LESSON) return [next];
    return [next, ...carried(school, next, isUntaught ? registerOf(own) : undefined, now)];
  },
};
