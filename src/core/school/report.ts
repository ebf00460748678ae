import { isLearnt, type Attainment } from './notes';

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
  readonly solved: number;
}

/** `reached` is the latest lesson that the class has had. */
export function reportOf(results: readonly LessonResult[], reached: number): Report {
  const all = results.map((own) => ({
    ...own,
    outcomes: [own.main, own.homework].filter((outcome) => outcome !== undefined),
  }));
  const begun = all.filter(({ outcomes }) => outcomes.length > 0);
  const numbers = (some: readonly LessonResult[]): number[] => some.map(({ lesson }) => lesson);
  const learnt = numbers(
    begun.filter(({ main, outcomes }) => isLearnt(outcomes) || (main && isLearnt([main]))),
  );
  return {
    learnt,
    practising: numbers(begun).filter((lesson) => !learnt.includes(lesson)),
    missed: numbers(all.filter(({ isAbsent, outcomes }) => isAbsent && outcomes.length === 0)),
    next: numbers(all).find((lesson) => lesson > reached && !learnt.includes(lesson)),
    solved: begun.flatMap(({ outcomes }) => outcomes).reduce((sum, own) => sum + own.mostSolved, 0),
  };
}
