import { sortedBy } from '../tasks/random';
import { pupilsOf } from './classes';
import type { SchoolClass } from './records';
import { handedInAt, tablesOf } from './results';
import { allLive, type School } from './school';
import { lessonCount, lessonOf } from './source';
import { isSameDay } from './timeline';
import { WHOLE_YEAR } from './notes';

/** Where a class is in the course. Today, the live lesson and the reports all go by this. */
export interface ClassPlace {
  /** The lesson to teach now. */
  readonly lesson: number;
  /** The furthest lesson that the class has had, or 0. It may be today's. */
  readonly reached: number;
  /** The same without today's new lesson. */
  readonly previous: number;
}

type Begun = NonNullable<SchoolClass['begun']>;
type Giving = Pick<Begun, 'lesson' | 'at'>;

export const furthestOf = (lessons: readonly number[]): number => Math.max(0, ...lessons);

/** A lesson is new if it lies ahead of those that the class has had, or straight after one of them. */
export const isNewAfter = (had: readonly number[], lesson: number): boolean =>
  !had.includes(lesson) && (lesson > furthestOf(had) || lesson === 1 || had.includes(lesson - 1));

/** The class goes on from a new lesson, so any later ones were only tried out. */
const goingOnFrom = (had: readonly number[], lesson: number): number[] => [
  ...had.filter((other) => other < lesson),
  lesson,
];

const isRevision = ({ lesson, fresh = [lesson] }: Begun): boolean => !fresh.includes(lesson);

/** Whoever misses a revision has not missed the lesson, so that absence stands under no lesson. */
export const registerOf = ({ begun }: SchoolClass): string =>
  begun && !isRevision(begun) ? String(begun.lesson) : WHOLE_YEAR;

/** The earliest first. */
const givenTo = (school: School, { id, rules }: SchoolClass): Giving[] =>
  sortedBy(
    tablesOf(school, id).flatMap(({ source, givenAt: at }) => {
      const ref = lessonOf(source);
      return ref?.rules === rules && at !== undefined ? { lesson: ref.lesson, at } : [];
    }),
    ({ at }) => at,
  );

/** The lessons in which half the class has work or marks. One pupil who runs ahead moves nothing. */
export function workedBy(school: School, own: SchoolClass): number[] {
  const workers = new Map<number, Set<string>>();
  const note = (lesson: number, pupil: string): unknown =>
    workers.set(lesson, (workers.get(lesson) ?? new Set<string>()).add(pupil));
  for (const { id, source } of tablesOf(school, own.id)) {
    const ref = lessonOf(source);
    if (ref?.rules === own.rules)
      for (const { pupil } of handedInAt(school, id)) note(ref.lesson, pupil);
  }
  for (const { classId, column, about, main, homework } of allLive(school, 'note'))
    if (classId === own.id && Number(column) <= lessonCount(own.rules) && (main ?? homework))
      note(Number(column), about);
  const half = pupilsOf(school, own.id).length / 2;
  return [...workers].flatMap(([lesson, pupils]) => (pupils.size >= half ? lesson : []));
}

/** The lessons that a class has had: begun, given or worked on. */
export function lessonsHad(school: School, own: SchoolClass): number[] {
  const { begun } = own;
  let had = begun?.before ?? [];
  if (begun && !isRevision(begun))
    had = [...goingOnFrom(had, begun.lesson), ...(begun.fresh ?? [])];
  for (const { lesson, at } of givenTo(school, own)) {
    // What was given earlier is in `before`, and last week's homework may be given late.
    if (begun && (at < begun.at || (lesson < begun.lesson && isSameDay(at, begun.at)))) continue;
    if (isNewAfter(had, lesson)) had = goingOnFrom(had, lesson);
  }
  return [...new Set([...had, ...workedBy(school, own)])];
}

/** The class goes on after the furthest lesson that it has had, unless one is begun or given today. */
export function placeOf(school: School, own: SchoolClass | undefined, now: number): ClassPlace {
  if (!own) return { lesson: 1, reached: 0, previous: 0 };
  const had = lessonsHad(school, own);
  const reached = furthestOf(had);
  const { begun } = own;
  // Homework that is given late does not bring its lesson back.
  const wasBegun = begun?.lesson === reached || begun?.before.includes(reached);
  const given = wasBegun ? [] : givenTo(school, own).filter(({ lesson }) => lesson === reached);
  const today = [begun, ...given].find((event) => event && isSameDay(event.at, now));
  const isNewToday = today === begun ? begun?.fresh?.includes(reached) : true;
  return {
    lesson: today?.lesson ?? Math.min(lessonCount(own.rules), reached + 1),
    reached,
    previous: today && isNewToday ? furthestOf(had.filter((other) => other < reached)) : reached,
  };
}

const A_MOMENT = 3 * 60_000;

/** The teacher goes back from today's lesson at once, or from far ahead. */
export const isSlip = (last: Begun, lesson: number, now: number): boolean =>
  last.lesson > lesson && (now - last.at < A_MOMENT || last.lesson > furthestOf(last.before) + 1);

/** From a slip the teacher goes to the lesson that was meant: a new one, or the one that was today's until then. */
export const isCorrection = (last: Begun, lesson: number, now: number): boolean =>
  isSlip(last, lesson, now) &&
  (isNewAfter(last.before, lesson) || (!!last.isTentative && !!last.fresh?.includes(lesson)));

/** A class on wooden boards presses nothing but Give the homework. Last week's may be given late, though. */
export function isBegunByGiving(
  school: School,
  own: SchoolClass,
  lesson: number,
  now: number,
): boolean {
  const { begun } = own;
  return begun && isSameDay(begun.at, now) && lesson < begun.lesson
    ? isCorrection(begun, lesson, now)
    : isNewAfter(lessonsHad(school, own), lesson);
}
