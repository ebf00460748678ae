import type { Goal } from '../game/goal';
import type { Study } from '../game/study';
import { MAX_LOOK_AHEAD } from '../lookahead/analysis';
import type { Limits } from '../lookahead/refereed';
import { sameOutcome, type Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { movesOf } from './author';
import type { Claim } from './claim';
import { claimOfLine, findForced, findGain, findSafety } from './find-claim';
import { Prover } from './prover';
import { Pursuit, solveBy } from './pursuit';

/** Puzzles are made with these searches. Adding or moving a pause changes the puzzles of a seed. */

/** A goal that the side to move can force, and one way to do it. */
export interface Solution {
  readonly claim: Claim;
  /** It ends with the pupil's last move. */
  readonly line: readonly Move[];
  readonly lastReply: Move | undefined;
}

/** Splits a line after the pupil's last move. */
export const atPupilsLast = (moves: readonly Move[]): Omit<Solution, 'claim'> =>
  moves.length % 2 === 0
    ? { line: moves.slice(0, -1), lastReply: moves.at(-1) }
    : { line: moves, lastReply: undefined };

export function* solutionFor(
  study: Study,
  claim: Claim | undefined,
  limits: Limits,
  warm?: Prover,
): Task<Solution | undefined> {
  if (!claim) return undefined;
  const prover = warm ?? new Prover(study.position, claim, limits);
  const moves = yield* solveBy(new Pursuit(study, claim, prover));
  return moves && { claim, ...atPupilsLast(moves) };
}

/** The author's gain is the one to find, if it can be forced. */
function* solveGain(study: Study, limits: Limits): Task<Solution | undefined> {
  const { position } = study;
  const authors = movesOf(study);
  const shown = authors[0] && (yield* claimOfLine(position, authors, 'gain', limits));
  const own = yield* solutionFor(study, shown, limits);
  if (own && sameOutcome(own.line[0]!, authors[0]!)) return own;
  return (yield* solutionFor(study, yield* findGain(position, limits), limits)) ?? own;
}

/** `claim` has the greatest depth, and the solution's has the depth that it needs. */
function* solveForced(study: Study, limits: Limits, claim: Claim): Task<Solution | undefined> {
  const prover = new Prover(study.position, claim, limits);
  const forced = yield* findForced(prover, study.position, movesOf(study));
  return yield* solutionFor(study, forced, limits, prover);
}

/** Gives nothing, unless the look-ahead proves that the goal can be met. */
export function* solutionOf(study: Study, goal: Goal, limits: Limits): Task<Solution | undefined> {
  const depth = MAX_LOOK_AHEAD;
  switch (goal.kind) {
    case 'gain':
      return yield* solveGain(study, limits);
    case 'safe':
      return yield* solutionFor(study, yield* findSafety(study.position, limits), limits);
    case 'win':
    case 'crown':
      return yield* solveForced(study, limits, { kind: goal.kind, depth });
    case 'reach':
      return yield* solveForced(study, limits, { ...goal, depth });
    default:
      return undefined;
  }
}
