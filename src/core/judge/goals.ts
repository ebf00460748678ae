import { forCounted, type Goal, type GoalKind } from '../game/goal';
import type { Study } from '../game/study';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import {
  anyMove,
  asWritten,
  authorsOwn,
  longestCapture,
  toCount,
  toDraw,
  toProve,
  toWin,
  type FoundGoal,
} from './find-goal';
import { answerFor, type Plan } from './plan';
import {
  besideLine,
  byClaim,
  byCount,
  byMemory,
  byResult,
  type Failing,
  type Refuter,
} from './refutation';

/** What a kind of goal means to the planner, the judge and `verify`. */
export interface GoalRules {
  /** Finds a solution when a teacher states this goal. */
  readonly find: (study: Study, goal: Goal) => Task<FoundGoal | undefined>;
  /** Why a move that is not accepted is wrong, or the search that finds out. */
  readonly refute: Failing | Refuter;
  /** For an exercise of one move: whether a legal move solves it. No search is needed. */
  readonly isSolvedBy?: (move: Move, plan: Plan) => boolean;
  /** The goal is this result of the game, so the ending tables can judge moves. */
  readonly result?: 'win' | 'draw';
  /** The plan's move is the proved longest capture. The author's moves cannot replace it. */
  readonly isLongestCapture?: true;
  /** The author's line is itself the task, and may be for either side. */
  readonly followsLine?: true;
  /** It drills moving or notation, so it does not matter whether the moves are good. */
  readonly isDrill?: true;
  /** The author's move is accepted without a proof, unless it is proved to fail. */
  readonly trustsAuthor?: true;
  /** Whether the pupil's last move solves it depends on the reply. */
  readonly awaitsReply?: true;
  /** A move that keeps the goal is still wrong if it costs pieces which the solution does not. */
  readonly keepsPieces?: true;
  /** Several right moves are normal, so `verify` reports no second solution. */
  readonly hasManySolutions?: true;
}

export const GOALS: Readonly<Record<GoalKind, GoalRules>> = {
  most: {
    find: longestCapture,
    isSolvedBy: ({ taken }, { line }) => taken.length >= line[0]!.taken.length,
    refute: 'shorter',
    isLongestCapture: true,
  },
  move: {
    find: anyMove,
    isSolvedBy: () => true,
    refute: 'doubted',
    isDrill: true,
    hasManySolutions: true,
  },
  read: { find: asWritten, refute: 'misread', isDrill: true },
  recall: { find: asWritten, refute: byMemory, isDrill: true },
  line: { find: authorsOwn, refute: besideLine, followsLine: true, trustsAuthor: true },
  win: { find: toWin, refute: byResult, result: 'win', trustsAuthor: true },
  draw: { find: toDraw, refute: byResult, result: 'draw', trustsAuthor: true, awaitsReply: true },
  gain: { find: toProve, refute: byClaim, awaitsReply: true },
  safe: { find: toProve, refute: byClaim, keepsPieces: true, hasManySolutions: true },
  crown: { find: toProve, refute: byClaim, keepsPieces: true },
  reach: { find: toProve, refute: byClaim, keepsPieces: true, hasManySolutions: true },
  ...forCounted<GoalRules>((kind) => ({
    find: (study) => toCount(study, kind),
    isSolvedBy: (move, plan) => !!answerFor(plan, move),
    refute: byCount(kind),
  })),
};
