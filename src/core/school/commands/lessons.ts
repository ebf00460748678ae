import {
  startedBefore,
  isSameMeeting,
  absentToday,
  placeOf,
  registered,
  registerOf,
} from '../class-day';
import { noteFor } from '../notes';
import type { Note, SchoolClass, SchoolRecord } from '../records';
import { find, revised, type School } from '../school';
import { isSameDay } from '../timeline';

/** Beginning a lesson, which takes today's absences along. */

const MINUTE = 60_000;
const A_MOMENT = 3 * MINUTE;
const OVERNIGHT = 24 * 60 * MINUTE;

interface Beginning {
  readonly id: string;
  readonly lesson: number;
  readonly isTentative?: boolean | undefined;
}

/** Today's absences come into the new register. If `isMoved`, they leave the old one. */
function carried(school: School, next: SchoolClass, isMoved: boolean, now: number): Note[] {
  const column = registerOf(next);
  return absentToday(school, next.id, now).flatMap((old) => {
    if (old.column === column) return [];
    const note = noteFor(school, { id: old.about, classId: next.id }, column, now);
    return [
      { ...note, ...registered(note, true, now) },
      ...(isMoved ? [revised(old, registered(old, false, now), now)] : []),
    ];
  });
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
    const furthest = Math.max(reached, ...startedBefore(own));
    // It had only its register taken, or the teacher goes back from it at once, or from far ahead.
    const isSlip =
      !!last && last.lesson > lesson && (now - last.at < A_MOMENT || last.lesson > furthest + 1);
    const isUntaught = !!last && last.lesson > reached && (last.isTentative || isSlip);
    const had = begun ? [...startedBefore(own), ...(isUntaught ? [] : [begun.lesson])] : [];
    // With nothing given or marked, a start the day before was a look ahead.
    const wasLookedAt = lesson > reached && begun?.lesson === lesson && now - begun.at < OVERNIGHT;
    const isRevision = !wasLookedAt && (had.includes(lesson) || lesson < reached);
    const fresh = new Set([...(last?.fresh ?? []), ...(isRevision ? [] : [lesson])]);
    const next = revised(
      own,
      { begun: { lesson, at: now, before: [...new Set(had)], isTentative, fresh: [...fresh] } },
      now,
    );
    if (!isUntaught && !isSameMeeting(own, now)) return [next];
    return [next, ...carried(school, next, isUntaught, now)];
  },

  /** Dama can only guess whether a lesson that was started before was really taught then. */
  'call-revision'(
    school: School,
    { id, isRevision }: { id: string; isRevision: boolean },
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'class', id);
    if (!own?.begun) return [];
    const { lesson, fresh = [] } = own.begun;
    const others = fresh.filter((other) => other !== lesson);
    const begun = { ...own.begun, fresh: isRevision ? others : [...others, lesson] };
    const next = revised(own, { begun }, now);
    return [next, ...carried(school, next, true, now)];
  },
};
