import type { Attainment } from './notes';

/** What a report says of a pupil, from their results in the lessons. */

export interface LessonResult {
  readonly lesson: number;
  readonly main: Attainment | undefined;
  readonly homework: Attainment | undefined;
  readonly isAbsent: boolean;
}

export interface Report {
  readonly learnt: readonly number[];
  /** Begun, but with too little solved to say so. */
  readonly practising: readonly number[];
  /** The pupil was away, and has done nothing of them since. */
  readonly missed: readonly number[];
  /** Nothing once the course is over. */
  readonly next: number | undefined;
}

/** A lesson in class has time for about this many exercises, so it is enough to have solved them. */
const ENOUGH = 6;
const MOST = 0.6;

/** On a device a hint ends in a solution, so there only what was solved at once shows that the pupil can do it. */
function isLearnt(outcomes: readonly Attainment[]): boolean {
  const sum = (count: (outcome: Attainment) => number): number =>
    outcomes.reduce((all, own) => all + count(own), 0);
  const right = sum(({ solved, tally }) => tally?.atOnce ?? solved);
  const tried = sum(({ asked, tally }) => tally?.tried ?? asked);
  const offered = sum(({ asked }) => asked);
  return right >= MOST * Math.max(tried, Math.min(ENOUGH, offered));
}

/** Paper and a device are each tried, so that a second mark for one piece of work can only help. */
function hasLearnt({ main, homework }: LessonResult): boolean {
  const choices = (own: Attainment | undefined): Attainment[][] =>
    own ? [[own], ...(own.lesser ? [[own.lesser]] : [])] : [[]];
  return choices(main).some((first) =>
    [[], ...choices(homework)]
      .map((second) => [...first, ...second])
      .some((both) => both.length > 0 && isLearnt(both)),
  );
}

/** `reached` is the latest lesson that the class has had. */
export function reportOf(results: readonly LessonResult[], reached: number): Report {
  const begun = results.filter(({ main, homework }) => main ?? homework);
  const numbers = (some: readonly LessonResult[]): number[] => some.map(({ lesson }) => lesson);
  const learnt = numbers(begun.filter(hasLearnt));
  return {
    learnt,
    practising: numbers(begun).filter((lesson) => !learnt.includes(lesson)),
    missed: numbers(results.filter((own) => own.isAbsent && !begun.includes(own))).filter(
      (lesson) => lesson <= reached,
    ),
    next: numbers(results).find((lesson) => lesson > reached && !learnt.includes(lesson)),
  };
}

/** Work that was done both on a device and on paper counts once, by its larger number. */
export const solvedInAll = (outcomes: readonly Attainment[]): number =>
  outcomes.reduce((sum, { solved, lesser }) => sum + Math.max(solved, lesser?.solved ?? 0), 0);
