import * as v from 'valibot';
import {
  furthestOf,
  isCorrection,
  isNewAfter,
  isSlip,
  lessonsHad,
  placeOf,
  registerOf,
  workedBy,
} from '../class-day';
import { absentToday, isSameMeeting, isUndated, registered } from '../register';
import { WHOLE_YEAR, noteOn, noteFor } from '../notes';
import { BegunSchema, type Note, type SchoolClass, type SchoolRecord } from '../records';
import { find, revised, type School } from '../school';
import { isSameDay } from '../timeline';
import { pupilsOf } from '../classes';

/** Beginning a lesson, which takes today's absences along. */

const OVERNIGHT = 24 * 3_600_000;

interface Beginning {
  readonly id: string;
  readonly lesson: number;
  readonly isTentative?: boolean | undefined;
  readonly isByGiving?: boolean | undefined;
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

/** An absence that was entered just before a new lesson began is from today. */
function dated(school: School, own: SchoolClass, now: number): Note[] {
  const column = registerOf(own);
  return pupilsOf(school, own.id).flatMap(({ id }) => {
    const note = column === WHOLE_YEAR ? undefined : noteOn(school, id, column);
    return note && isUndated(note) ? revised(note, { absences: [now] }, now) : [];
  });
}

export const LESSON_COMMANDS = {
  'begin-lesson'(
    school: School,
    { id, lesson, isTentative, isByGiving }: Beginning,
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'class', id);
    if (!own) return [];
    const { begun } = own;
    const last = begun && isSameDay(begun.at, now) ? begun : undefined;
    if (last?.lesson === lesson) {
      if (isTentative && !last.earlier) return [];
      return [revised(own, { begun: { ...last, at: now, isTentative, earlier: undefined } }, now)];
    }
    // Nothing of the lesson that was begun last has been given or marked.
    const isBare =
      !!begun && begun.lesson > furthestOf(lessonsHad(school, { ...own, begun: undefined }));
    const isCorrected =
      !!last && isCorrection(last, lesson, now) && !workedBy(school, own).includes(last.lesson);
    const isLeft = isBare && !!last && (last.isTentative || isSlip(last, lesson, now));
    const untaught = isCorrected || isLeft ? last : undefined;
    const isDue = lesson === placeOf(school, own, now).lesson;
    const before = (untaught?.before ?? lessonsHad(school, own)).filter(
      (other) => !isDue || other !== lesson,
    );
    // A start the day before was a look ahead.
    const wasLookedAt =
      isBare &&
      begun.lesson === lesson &&
      now - begun.at < OVERNIGHT &&
      registerOf(own) !== WHOLE_YEAR;
    const fresh = new Set(last?.fresh?.filter((other) => other !== untaught?.lesson));
    if (isDue || wasLookedAt || isNewAfter(before, lesson)) fresh.add(lesson);
    const earlier = isByGiving ? { begun: begun && v.parse(BegunSchema, begun) } : undefined;
    const next = revised(
      own,
      { begun: { lesson, at: now, before, isTentative, fresh: [...fresh], earlier } },
      now,
    );
    const isCarried = !!untaught || isSameMeeting(own, now);
    return [
      next,
      ...dated(school, next, now),
      ...(isCarried ? carried(school, next, !!untaught, now) : []),
    ];
  },

  /** Its homework was taken back. If nothing else had begun it, the class is where it was before. */
  'unbegin-lesson'(school: School, { id, lesson }: Beginning, now: number): SchoolRecord[] {
    const own = find(school, 'class', id);
    if (!own?.begun?.earlier || own.begun.lesson !== lesson) return [];
    const next = revised(own, { begun: own.begun.earlier.begun }, now);
    return [next, ...(isSameMeeting(next, now) ? carried(school, next, true, now) : [])];
  },

  /** Dama can only guess whether an earlier lesson is revision, or the later ones were only tried out. */
  'call-revision'(
    school: School,
    { id, isRevision }: { id: string; isRevision: boolean },
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'class', id);
    if (!own?.begun) return [];
    const { lesson, fresh = [] } = own.begun;
    const others = fresh.filter((other) => (isRevision ? other !== lesson : other < lesson));
    const begun = { ...own.begun, fresh: isRevision ? others : [...others, lesson] };
    const next = revised(own, { begun }, now);
    return [next, ...carried(school, next, true, now)];
  },
};
