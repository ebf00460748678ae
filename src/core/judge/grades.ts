import { isHint, type Step } from '../class/steps';
import { makePaths } from '../notation/squares';
import type { MarkedTry } from './marks';

/** For one position; none where it is no exercise. Hints have no mark. */
export type Marks = ReadonlyMap<Step, MarkedTry> | undefined;

export const GRADES = ['at-once', 'helped', 'unsolved', 'untried', 'unasked'] as const;

export type Grade = (typeof GRADES)[number];

const isMistake = (mark: MarkedTry | undefined): boolean =>
  mark?.verdict === 'wrong' || mark?.verdict === 'illegal';

/** What came before the first solution, which is all that counts against a pupil. */
function beforeSolving(steps: readonly Step[], marks: Marks): readonly Step[] {
  // A try that the pupil had to go on from did not solve, whatever other reply would have let it.
  const wentOn = (step: Step): boolean =>
    steps.some((other) => other.startsWith(`${step} `) && marks?.get(other)?.verdict === 'solved');
  const solvedAt = steps.findIndex(
    (step) => marks?.get(step)?.verdict === 'solved' && !wentOn(step),
  );
  return solvedAt < 0 ? steps : steps.slice(0, solvedAt);
}

export function gradeOf(steps: readonly Step[], marks: Marks): Grade {
  if (!marks) return 'unasked';
  const before = beforeSolving(steps, marks);
  if (before.length === steps.length) return steps.length > 0 ? 'unsolved' : 'untried';
  return before.some((step) => isHint(step) || isMistake(marks.get(step))) ? 'helped' : 'at-once';
}

const textOf = ({ line, refused = [] }: MarkedTry): string =>
  makePaths([...line.map(({ path }) => path), refused]);

/** The wrong try that most pupils made. Of equals, the first met. */
export function commonestMistake(
  byPupil: readonly (readonly Step[])[],
  marks: Marks,
): { mark: MarkedTry; count: number } | undefined {
  const counts = new Map<string, { mark: MarkedTry; count: number }>();
  for (const steps of byPupil) {
    const made = beforeSolving(steps, marks).flatMap((step) => marks?.get(step) ?? []);
    for (const [text, mark] of new Map(made.filter(isMistake).map((own) => [textOf(own), own])))
      counts.set(text, { mark, count: (counts.get(text)?.count ?? 0) + 1 });
  }
  return [...counts.values()].toSorted((a, b) => b.count - a.count)[0];
}
