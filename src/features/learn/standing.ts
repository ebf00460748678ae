import { useLayoutEffect, useMemo } from 'react';
import type { Lesson } from '../../core/lessons/course';
import { exerciseKey } from '../../core/sets/entry';
import { useScores } from '../../draughts/exercise/use-scores';
import { carryFromSteps, changeTrail, useWork } from '../../state/progress';
import type { Trail } from '../../state/trail';
import { stopAfter, type LessonPart, type Stop } from './page';

/** How a pupil stands in a lesson. */
export interface LessonStanding {
  readonly solved: number;
  readonly total: number;
  readonly stars: number;
}

/** The share of a lesson's exercises that earns each star. */
const STARS_AT = [1 / 4, 3 / 5, 1];
export const MOST_STARS = STARS_AT.length;

/** Right at the first try, of the ten positions of a test. */
export const PASS_MARK = 7;

export const hasPassed = ({ tests }: Trail, term: number): boolean =>
  (tests[term]?.best ?? 0) >= PASS_MARK;

export const markStoryRead = ({ rules, number }: Lesson): void =>
  changeTrail(rules, ({ stories }) => ({ stories: [...new Set([...stories, number])] }));

/** One for each lesson. It also carries over what earlier versions stored. */
export function useStandings(course: readonly Lesson[]): LessonStanding[] {
  const entries = useMemo(() => course.flatMap(({ exercises }) => exercises), [course]);
  const { standings } = useScores(entries);
  const { steps } = useWork();
  useLayoutEffect(() => {
    const pairs = entries.flatMap((entry) =>
      typeof entry.kind === 'string'
        ? []
        : [[`${entry.rules}/${entry.kind.step.id}`, exerciseKey(entry)] as const],
    );
    carryFromSteps(new Map(pairs));
  }, [entries, steps]);
  return course.map(({ exercises }) => {
    const [first, total] = [entries.indexOf(exercises[0]!), exercises.length];
    const solved = standings.slice(first, first + total).filter((own) => own === 'solved').length;
    return { solved, total, stars: STARS_AT.filter((share) => solved >= share * total).length };
  });
}

/** The part of a lesson that comes next. */
export function partToDo(
  trail: Trail,
  lesson: number,
  { solved, total }: LessonStanding,
): LessonPart {
  if (solved === total) return 'more';
  return solved > 0 || trail.stories.includes(lesson) ? 'exercises' : 'story';
}

/** Where Continue leads: to the lesson that was opened last, or on from it once it has all its stars. */
export function stopToContinue(
  trail: Trail,
  standings: readonly LessonStanding[],
): Stop | undefined {
  const stops = standings.flatMap(({ stars }, i): [Stop, boolean][] => {
    const after = stopAfter(i + 1);
    const own: [Stop, boolean] = [{ lesson: i + 1 }, stars === MOST_STARS];
    return after.term ? [own, [after, hasPassed(trail, after.term)]] : [own];
  });
  const from = Math.max(
    0,
    stops.findIndex(([{ lesson }]) => lesson === trail.lesson),
  );
  return [...stops.slice(from), ...stops].find(([, isDone]) => !isDone)?.[0];
}
