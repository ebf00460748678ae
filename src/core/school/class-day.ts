import { sortedBy } from '../tasks/random';
import { pupilsOf } from './classes';
import type { Note, SchoolClass } from './records';
import { handedInAt, tablesOf } from './results';
import { find, allLive, type School } from './school';
import { lessonCount, lessonOf } from './source';
import { isSameDay } from './timeline';
import { noteOn, WHOLE_YEAR } from './notes';

/** Where a class is in the course. Today, the live lesson and the reports all go by this. */
export interface ClassPlace {
  /** The lesson to teach now. */
  readonly lesson: number;
  /** The latest lesson that the class has had, or 0. It may be today's. */
  readonly reached: number;
  /** The same without today's new lesson. */
  readonly previous: number;
}

/** The lessons that were started before the last. If that is being taught anew, later ones were only tried out. */
export function startedBefore({ begun }: SchoolClass): readonly number[] {
  if (!begun) return [];
  const { lesson, before, fresh = [] } = begun;
  const isAnew = before.includes(lesson) && fresh.includes(lesson);
  return before.filter((other) => !isAnew || other <= lesson || fresh.includes(other));
}

/**
 * A lesson has been had if it was begun or given, or half the class has work in it. One pupil who
 * runs ahead moves nothing. The class goes on from the lesson that was begun or given last, past
 * those that it has had. So revising lesson 3 after lessons 1 to 8 leads to 9, and lesson 20, given
 * by mistake, is forgotten as soon as lesson 2 is begun.
 */
export function placeOf(school: School, own: SchoolClass | undefined, now: number): ClassPlace {
  if (!own) return { lesson: 1, reached: 0, previous: 0 };
  const taught: { lesson: number; at: number }[] = own.begun ? [own.begun] : [];
  const workers = new Map<number, Set<string>>();
  const note = (lesson: number, pupil: string): unknown =>
    workers.set(lesson, (workers.get(lesson) ?? new Set<string>()).add(pupil));
  for (const { id, source, givenAt } of tablesOf(school, own.id)) {
    const ref = lessonOf(source);
    if (ref?.rules !== own.rules) continue;
    if (givenAt !== undefined) taught.push({ lesson: ref.lesson, at: givenAt });
    for (const { pupil } of handedInAt(school, id)) note(ref.lesson, pupil);
  }
  for (const { classId, column, about, main, homework } of allLive(school, 'note'))
    if (classId === own.id && Number(column) <= lessonCount(own.rules) && (main ?? homework))
      note(Number(column), about);
  const half = pupilsOf(school, own.id).length / 2;
  const worked = [...workers].flatMap(([lesson, pupils]) => (pupils.size >= half ? lesson : []));
  const had = new Set([...worked, ...taught.map(({ lesson }) => lesson), ...startedBefore(own)]);
  const latest = sortedBy(taught, ({ at }) => at).at(-1);
  let reached = Math.max(latest?.lesson ?? 0, ...worked);
  while (had.has(reached + 1)) reached++;
  // Last week's homework may be given late, but a lesson that is begun is today's whatever its number.
  const today = [own.begun, ...taught.filter(({ lesson }) => lesson === reached)].find(
    (event) => event && isSameDay(event.at, now),
  );
  const isRevised = today === own.begun && registerOf(own) === WHOLE_YEAR;
  return {
    lesson: today?.lesson ?? Math.min(lessonCount(own.rules), reached + 1),
    reached,
    previous: today?.lesson === reached && !isRevised ? reached - 1 : reached,
  };
}

/** Whoever misses a revision has not missed the lesson, so that absence stands under no lesson. */
export const registerOf = ({ begun }: SchoolClass): string =>
  begun && (begun.fresh?.includes(begun.lesson) ?? true) ? String(begun.lesson) : WHOLE_YEAR;

const A_DOUBLE_LESSON = 150 * 60_000;

/** Whether its register holds for the next lesson too. Hours later it is another meeting of the class. */
export const isSameMeeting = ({ begun }: SchoolClass, now: number): boolean =>
  !!begun && isSameDay(begun.at, now) && (begun.isTentative || now - begun.at <= A_DOUBLE_LESSON);

export const isBegunToday = ({ begun }: SchoolClass, lesson: number, now: number): boolean =>
  begun?.lesson === lesson && isSameDay(begun.at, now);

/** 0 stands for a day that is not known. */
const absencesIn = (note: Note | undefined): readonly number[] =>
  note?.isAbsent ? (note.absences ?? [0]) : [];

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
