import { useMemo } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { TEST_FORMS, testOf, type Lesson } from '../../core/lessons/course';
import { termsFor, type Term } from '../../core/lessons/syllabus';
import { passAmong, scoresOf, takesOf, trailOf, type Work } from '../../core/school/progress';
import type { Trail } from '../../core/school/records';
import type { School } from '../../core/school/school';
import { sourceOfLesson, sourceOfTest } from '../../core/school/source';
import { useWholeSchool } from '../../state/school/store';
import {
  changeTrail,
  useWorkerIds,
  useWorkersClass,
  workOn,
  type TrailChange,
} from '../../state/school/work';
import { changeSettings } from '../../state/storage/settings';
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

/** Work on a lesson, and not the opening of it, makes its rules the ones that Learn opens with. */
export function noteWorkUnder(rules: RulesId, change?: TrailChange): void {
  changeSettings({ lessonRules: rules });
  if (change) changeTrail(rules, change);
}

/** It also becomes the pupil's place on the path. */
export const noteWorkOn = (
  { rules, number }: Lesson,
  change?: (trail: Trail) => Partial<Trail>,
): void => noteWorkUnder(rules, (trail) => ({ ...change?.(trail), lesson: number }));

/** How many more exercises the next star takes. */
export const toNextStar = ({ solved, total, stars }: LessonStanding): number =>
  Math.ceil((STARS_AT[stars] ?? 1) * total) - solved;

/** One for each lesson. */
export function useStandings(course: readonly Lesson[]): LessonStanding[] {
  const [school, pupils, classId] = [useWholeSchool(), useWorkerIds(), useWorkersClass()];
  const works = useMemo(
    () =>
      course.map(({ rules, number: lesson, exercises: entries }) =>
        workOn(
          { name: '', entries, source: sourceOfLesson({ rules, lesson, part: 'exercises' }) },
          classId,
        ),
      ),
    [course, classId],
  );
  return useMemo(
    () =>
      works.map((work) => {
        const scores = scoresOf(school, pupils, work);
        const [solved, total] = [scores.filter(({ isSolved }) => isSolved).length, scores.length];
        return { solved, total, stars: STARS_AT.filter((share) => solved >= share * total).length };
      }),
    [school, pupils, works],
  );
}

const formsOf = (course: readonly Lesson[], term: Term, classId: string | undefined): Work[] =>
  Array.from({ length: TEST_FORMS }, (_, form) =>
    workOn(
      {
        name: '',
        entries: testOf(course, term, form),
        source: sourceOfTest(course[0]!.rules, term, form),
      },
      classId,
    ),
  );

export function useForms(course: readonly Lesson[], term: Term): Work[] {
  const classId = useWorkersClass();
  return useMemo(() => formsOf(course, term, classId), [course, term, classId]);
}

export const passOf = (
  school: School,
  pupil: string,
  rules: RulesId,
  term: Term,
  forms: readonly Work[],
): ReturnType<typeof passAmong> =>
  passAmong(takesOf(school, pupil, forms), trailOf(school, pupil, rules).tests[term]);

/** The terms whose test everyone at the device has passed. */
export function usePassed(course: readonly Lesson[]): Term[] {
  const [school, pupils, classId] = [useWholeSchool(), useWorkerIds(), useWorkersClass()];
  return termsFor(course[0]!.rules).filter((term) =>
    pupils.every((pupil) =>
      passOf(school, pupil, course[0]!.rules, term, formsOf(course, term, classId)),
    ),
  );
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
  passed: readonly Term[],
): Stop | undefined {
  const stops = standings.flatMap(({ stars }, i): [Stop, boolean][] => {
    const after = stopAfter(i + 1);
    const own: [Stop, boolean] = [{ lesson: i + 1 }, stars === MOST_STARS];
    return after.term ? [own, [after, passed.includes(after.term)]] : [own];
  });
  const from = Math.max(
    0,
    stops.findIndex(([{ lesson }]) => lesson === trail.lesson),
  );
  return [...stops.slice(from), ...stops].find(([, isDone]) => !isDone)?.[0];
}
