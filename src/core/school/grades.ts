import { isHint, type Step } from './steps';

/** What the teacher's own judge made of a try. */
export interface Verdict {
  readonly kind: 'solved' | 'onward' | 'unsettled' | 'wrong' | 'illegal';
  /** The moves of both sides that can be replayed, as a step writes them. */
  readonly line: string;
  /** The squares chosen after them, where those make no move. */
  readonly refused?: string | undefined;
}

/** All that has been judged at one position. Equal tries share a verdict, whoever made them. */
export interface Judged {
  readonly isExercise: boolean;
  readonly verdicts: ReadonlyMap<Step, Verdict>;
}

/** It grows whenever a change to the judge could change a verdict, and the kept ones are then dropped. */
export const JUDGE_VERSION = 3;

export const GRADES = ['at-once', 'helped', 'unsolved', 'untried', 'unasked'] as const;

/** `pending` has tries that are still to be judged. */
export type Grade = (typeof GRADES)[number] | 'pending';

export const unjudged = (steps: readonly Step[], judged: Judged | undefined): Step[] =>
  judged?.isExercise === false
    ? []
    : steps.filter((step) => !isHint(step) && !judged?.verdicts.has(step));

const isMistake = (verdict: Verdict | undefined): boolean =>
  verdict?.kind === 'wrong' || verdict?.kind === 'illegal';

/** What came before the first solution, which is all that counts against a pupil. */
function beforeSolving(steps: readonly Step[], { verdicts }: Judged): readonly Step[] {
  const solves = (step: Step): boolean => verdicts.get(step)?.kind === 'solved';
  // A try that the pupil had to go on from did not solve, whatever other reply would have let it.
  const wentOn = (step: Step): boolean =>
    steps.some((other) => other.startsWith(`${step} `) && solves(other));
  const solvedAt = steps.findIndex((step) => solves(step) && !wentOn(step));
  return solvedAt < 0 ? steps : steps.slice(0, solvedAt);
}

export function gradeOf(steps: readonly Step[], judged: Judged | undefined): Grade {
  if (!judged || unjudged(steps, judged).length > 0) return 'pending';
  if (!judged.isExercise) return 'unasked';
  const before = beforeSolving(steps, judged);
  const counts = (step: Step): boolean => judged.verdicts.get(step)?.kind !== 'unsettled';
  if (before.length === steps.length) return steps.some(counts) ? 'unsolved' : 'untried';
  const hasSlipped = before.some((step) => isHint(step) || isMistake(judged.verdicts.get(step)));
  return hasSlipped ? 'helped' : 'at-once';
}

export const isMiss = (grade: Grade | undefined): boolean =>
  grade === 'helped' || grade === 'unsolved';

export interface Tally {
  readonly atOnce: number;
  readonly solved: number;
  readonly tried: number;
  readonly asked: number;
  readonly pending: number;
}

export function tallyOf(grades: readonly Grade[]): Tally {
  const counts = { 'at-once': 0, helped: 0, unsolved: 0, untried: 0, unasked: 0, pending: 0 };
  for (const grade of grades) counts[grade]++;
  const solved = counts['at-once'] + counts.helped;
  const tried = solved + counts.unsolved;
  const { 'at-once': atOnce, untried, pending } = counts;
  return { atOnce, solved, tried, asked: tried + untried, pending };
}

/** The wrong try that most pupils made. Of equals, the first met. */
export function commonestMistake(
  byPupil: readonly (readonly Step[])[],
  judged: Judged,
): { verdict: Verdict; count: number } | undefined {
  const counts = new Map<string, { verdict: Verdict; count: number }>();
  for (const steps of byPupil) {
    const made = beforeSolving(steps, judged)
      .flatMap((step) => judged.verdicts.get(step) ?? [])
      .filter(isMistake);
    for (const [text, verdict] of new Map(made.map((own) => [`${own.line}/${own.refused}`, own])))
      counts.set(text, { verdict, count: (counts.get(text)?.count ?? 0) + 1 });
  }
  return [...counts.values()].toSorted((a, b) => b.count - a.count)[0];
}
