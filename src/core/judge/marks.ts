import type { Position, Route } from '../board/position';
import type { Square } from '../board/square';
import { isFinished } from '../game/attempt';
import { isStuck } from '../game/ending';
import { positionAlong } from '../game/line';
import { isPossible } from '../game/referee';
import { movesShown, solves, type Decision, type Footing } from './session';
import { isHint, type Step } from '../class/steps';
import { parsePaths } from '../notation/squares';
import { catching } from '../problem';
import type { Move } from '../rules/moves';
import { replayOf } from '../rules/replay';
import type { Task } from '../tasks/task';

/** A pupil's try, as the teacher's own judge sees it. */
export interface MarkedTry {
  readonly verdict: 'solved' | 'onward' | 'wrong' | 'illegal';
  /** The moves of both sides that can be replayed. */
  readonly line: readonly Route[];
  /** The squares chosen after them, where those make no move. */
  readonly refused?: readonly Square[];
}

/** For one position. Hints have no mark. */
export type Marks = ReadonlyMap<Step, MarkedTry>;

/** The replies are the judge's own, so a try cannot choose its opponent. */
export function* markTry(
  start: Position,
  step: Step,
  decide: (footing: Footing) => Task<Decision>,
): Task<MarkedTry> {
  if (isStuck(start)) return { verdict: 'solved', line: [] };
  const played: Move[] = [];
  for (const hand of catching(() => parsePaths(step)).value ?? []) {
    const position = positionAlong(start, played);
    if (!isPossible(position, hand) || !isFinished(position, { path: hand }))
      return { verdict: 'illegal', line: played, refused: hand };
    const decision = yield* decide({ played, hand });
    if (solves(decision) || decision.kind !== 'move' || !decision.judgement.isKept) {
      const { path, taken } = replayOf(position, hand);
      const verdict = solves(decision)
        ? 'solved'
        : decision.kind === 'breach'
          ? 'illegal'
          : 'wrong';
      return { verdict, line: [...played, { path, taken }] };
    }
    played.push(...movesShown(decision));
  }
  return { verdict: played.length > 0 ? 'onward' : 'illegal', line: played };
}

export const GRADES = ['at-once', 'helped', 'unsolved', 'untried'] as const;

export type Grade = (typeof GRADES)[number];

const isMistake = (mark: MarkedTry | undefined): boolean =>
  mark?.verdict === 'wrong' || mark?.verdict === 'illegal';

/** What came before the first solution, which is all that counts against a pupil. */
function beforeSolving(steps: readonly Step[], marks: Marks): readonly Step[] {
  const solvedAt = steps.findIndex((step) => marks.get(step)?.verdict === 'solved');
  return solvedAt < 0 ? steps : steps.slice(0, solvedAt);
}

export function gradeOf(steps: readonly Step[], marks: Marks): Grade {
  const before = beforeSolving(steps, marks);
  if (before.length === steps.length) return steps.length > 0 ? 'unsolved' : 'untried';
  return before.some((step) => isHint(step) || isMistake(marks.get(step))) ? 'helped' : 'at-once';
}

/** The wrong try that most pupils made. Of equals, the first met. */
export function commonestMistake(
  byPupil: readonly (readonly Step[])[],
  marks: Marks,
): { mark: MarkedTry; count: number } | undefined {
  const counts = new Map<Step, number>();
  for (const steps of byPupil)
    for (const step of new Set(beforeSolving(steps, marks)))
      if (isMistake(marks.get(step))) counts.set(step, (counts.get(step) ?? 0) + 1);
  const [most] = [...counts].sort(([, a], [, b]) => b - a);
  return most && { mark: marks.get(most[0])!, count: most[1] };
}
