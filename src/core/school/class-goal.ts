import { exerciseKey } from '../sets/exercise';
import type { Judged } from './grades';
import type { Attempt, SchoolRecord, Sitting } from './records';
import { allLive, classIdIn, isLive, sittingsAt, type School } from './school';
import { MOST_LESSONS } from './source';

/** A class has one goal, which everyone's solved exercises count toward. Nobody's share is shown. */

/**
 * An exercise counts once for each pupil. `solves` is asked about work that was handed in, which does
 * not say what the pupil was told.
 */
export const solvedIn = (
  sittings: readonly Sitting[],
  solves?: (attempt: Attempt) => boolean,
): number =>
  new Set(
    sittings
      .filter(isLive)
      .flatMap(({ pupil, assignment, attempts }) =>
        attempts
          .filter((attempt) => (attempt.outcome ? attempt.outcome === 'solved' : solves?.(attempt)))
          .map(({ position }) => `${position} ${assignment} ${pupil}`),
      ),
  ).size;

export const solvedOnDevice = (school: School, classId: string): number =>
  solvedIn(allLive(school, 'sitting').filter(({ pupil }) => classIdIn(pupil) === classId));

/**
 * A mark does not say which exercises were right, so it counts beside the same ones on a device. Only
 * a lesson's does, since a test may be marked in points.
 */
export const solvedOnPaper = (record: SchoolRecord): number =>
  record.kind === 'note' && isLive(record) && Number(record.column) <= MOST_LESSONS
    ? (record.main?.solved ?? 0) + (record.homework?.solved ?? 0)
    : 0;

/** Work on homework that was taken back counts too. */
export function solvedByClass(
  school: School,
  classId: string,
  verdicts: ReadonlyMap<string, Judged> | undefined,
): number {
  let count = 0;
  for (const record of school.values()) {
    if (record.kind === 'note' && record.classId === classId) count += solvedOnPaper(record);
    if (record.kind !== 'assignment' || record.classId !== classId) continue;
    const judged = record.entries.map((entry) => verdicts?.get(exerciseKey(entry)));
    const solves = ({ position, step }: Attempt): boolean =>
      judged[position]?.verdicts.get(step)?.kind === 'solved';
    count += solvedIn(sittingsAt(school, record.id), solves);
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
