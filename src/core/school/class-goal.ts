import { exerciseKey } from '../sets/exercise';
import type { Judged } from './grades';
import type { Attempt, Sitting } from './records';
import { allLive, isLive, sittingsAt, type School } from './school';

/** A class has one goal, which everyone's solved exercises count toward. Nobody's share is shown. */

/** `solves` is asked about work that was handed in, which does not say what the pupil was told. */
export const solvedIn = (sitting: Sitting, solves?: (attempt: Attempt) => boolean): number =>
  new Set(
    (isLive(sitting) ? sitting.attempts : [])
      .filter((attempt) => (attempt.outcome ? attempt.outcome === 'solved' : solves?.(attempt)))
      .map(({ position }) => position),
  ).size;

export const solvedByPupils = (school: School, pupils: readonly string[]): number =>
  allLive(school, 'sitting')
    .filter(({ pupil }) => pupils.includes(pupil))
    .reduce((sum, sitting) => sum + solvedIn(sitting), 0);

export function solvedByClass(
  school: School,
  classId: string,
  verdicts: ReadonlyMap<string, Judged> | undefined,
): number {
  let count = 0;
  for (const { id, entries } of allLive(school, 'assignment').filter(
    (own) => own.classId === classId,
  )) {
    const judged = entries.map((entry) => verdicts?.get(exerciseKey(entry)));
    const solves = ({ position, step }: Attempt): boolean =>
      judged[position]?.verdicts.get(step)?.kind === 'solved';
    for (const sitting of sittingsAt(school, id)) count += solvedIn(sitting, solves);
  }
  return count;
}

const FIRST_GOALS = [100, 250, 500, 1000];
const LATER_STEP = 1000;

/** The goal that was reached last, or 0, and the next. */
export function goalsAround(solved: number): { reached: number; next: number } {
  const whole = LATER_STEP * Math.floor(solved / LATER_STEP);
  return {
    reached: whole || (FIRST_GOALS.findLast((goal) => goal <= solved) ?? 0),
    next: FIRST_GOALS.find((goal) => goal > solved) ?? whole + LATER_STEP,
  };
}
