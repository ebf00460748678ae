import { sortedBy } from '../tasks/random';
import { pupilsOf } from './classes';
import type { DiaryEntry, SchoolClass } from './records';
import { handedInAt, tablesOf } from './results';
import { allLive, type School } from './school';
import { lessonCount, lessonOf } from './source';
import { isSameDay } from './timeline';

/** Which lessons a class had on which days. Its place in the course, and what a pupil missed, follow from that. */

export type Diary = readonly DiaryEntry[];

/** Today, the live lesson and the reports all go by this. */
export interface ClassPlace {
  readonly diary: Diary;
  /** The lessons that the class has had. */
  readonly had: readonly number[];
  /** The lesson to teach now. */
  readonly lesson: number;
  /** The furthest lesson that the class has had, or 0. It may be today's. */
  readonly reached: number;
  /** The same without today's new lesson. */
  readonly previous: number;
}

const furthestOf = (lessons: readonly number[]): number => Math.max(0, ...lessons);

/** A lesson is new if it lies ahead of those that the class has had, or straight after one of them. */
export const isNewAfter = (had: readonly number[], lesson: number): boolean =>
  !had.includes(lesson) && (lesson > furthestOf(had) || lesson === 1 || had.includes(lesson - 1));

export const entriesOn = (diary: Diary, day: number): DiaryEntry[] =>
  diary.filter(({ at }) => isSameDay(at, day));

/** The class goes on from its last new lesson, so any later ones were only tried out. */
const lessonsIn = (diary: Diary): number[] =>
  diary
    .filter(({ as }) => as === 'new')
    .reduce<number[]>((had, { lesson }) => [...had.filter((other) => other < lesson), lesson], []);

/** The lessons in which half the class has work or marks. One pupil who runs ahead moves nothing. */
function workedBy(school: School, own: SchoolClass): number[] {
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

/** These are not stored, so homework that is taken back leaves no trace. */
const givingsTo = (school: School, { id, rules }: SchoolClass): DiaryEntry[] =>
  allLive(school, 'assignment').flatMap(({ classId, source, givenAt: at }) => {
    const ref = classId === id ? lessonOf(source) : undefined;
    if (ref?.rules !== rules || at === undefined) return [];
    return { lesson: ref.lesson, at, as: 'new', by: 'giving' };
  });

/** It replaces what that day says of its lesson. A first step back to a new lesson shows the day's later ones to be slips. */
function withEntry(diary: Diary, entry: DiaryEntry): Diary {
  const day = entriesOn(diary, entry.at);
  const isFirst = !day.some(({ lesson, by }) => lesson === entry.lesson && by !== 'register');
  const others = day.flatMap((other): DiaryEntry | [] => {
    if (other.lesson === entry.lesson) return [];
    const isSlip =
      isFirst && entry.as === 'new' && other.as === 'new' && other.lesson > entry.lesson;
    return isSlip ? { ...other, as: 'untaught' } : other;
  });
  const earlier = diary.filter((other) => !day.includes(other));
  return [...earlier, ...sortedBy([...others, entry], ({ lesson }) => lesson)];
}

/** A class on wooden boards presses nothing but Give the homework. Last week's may be given late, though. */
function withGiving(diary: Diary, giving: DiaryEntry): Diary {
  const day = entriesOn(diary, giving.at);
  const same = day.find(({ lesson }) => lesson === giving.lesson);
  if (same) return same.by === 'register' ? withEntry(diary, { ...giving, as: same.as }) : diary;
  const isLate = day.some(({ lesson, by }) => lesson === giving.lesson + 1 && by !== 'giving');
  return isNewAfter(lessonsIn(diary), giving.lesson) && !isLate ? withEntry(diary, giving) : diary;
}

/** A register is often taken before the teacher has chosen the lesson, so another can take its place. */
function withWritten(diary: Diary, entry: DiaryEntry, worked: readonly number[]): Diary {
  const day = entriesOn(diary, entry.at);
  if (entry.by && day.some(({ lesson }) => lesson === entry.lesson)) return diary;
  const isPassedOver = (other: DiaryEntry): boolean =>
    other.by === 'register' && day.includes(other) && !worked.includes(other.lesson);
  return withEntry(
    entry.as === 'untaught' ? diary : diary.filter((own) => !isPassedOver(own)),
    entry,
  );
}

/** A correction goes after all that its day had by then, which another computer may have written. */
function inTurn(entries: Diary): Diary {
  const turnOf = ({ at, correctedAt = 0 }: DiaryEntry): number =>
    Math.max(at, ...entriesOn(entries, at).flatMap((own) => (own.at <= correctedAt ? own.at : [])));
  return sortedBy(
    sortedBy(entries, ({ correctedAt = 0 }) => correctedAt),
    turnOf,
  );
}

/** Day by day, and within a day by lesson. */
export function diaryOf(school: School, own: SchoolClass | undefined): Diary {
  if (!own) return [];
  const entries = inTurn([...(own.diary ?? []), ...givingsTo(school, own)]);
  const worked = workedBy(school, own);
  return entries.reduce<Diary>(
    (diary, entry) =>
      entry.by === 'giving' ? withGiving(diary, entry) : withWritten(diary, entry, worked),
    [],
  );
}

/** The class goes on after the furthest lesson that it has had, unless it has one today. */
export function placeOf(school: School, own: SchoolClass | undefined, now: number): ClassPlace {
  if (!own) return { diary: [], had: [], lesson: 1, reached: 0, previous: 0 };
  const diary = diaryOf(school, own);
  const had = [...lessonsIn(diary), ...workedBy(school, own)];
  const reached = furthestOf(had);
  const today = entriesOn(diary, now);
  const [fresh, revised] = (['new', 'revision'] as const).map(
    (kind) => today.findLast(({ as }) => as === kind)?.lesson,
  );
  return {
    diary,
    had,
    lesson: fresh ?? revised ?? Math.min(lessonCount(own.rules), reached + 1),
    reached,
    previous: furthestOf(had.filter((lesson) => lesson !== fresh)),
  };
}
