import type { Position } from '../../core/board/position';
import { forCounted, type Goal, type GoalKind } from '../../core/game/goal';
import { centreOf } from '../../core/judge/counts';
import type { Mark } from '../../ui/board/scene';

/** How exercises, slides and worksheets show a kind of goal. Its words are in `i18n/tasks.ts`. */
interface GoalDisplay {
  /** The answer is one of a capture's routes: they are hidden at first, then counted and listed. */
  readonly showsRoutes?: true;
  /** The task gives the moves in notation, and the pupil plays or draws them. */
  readonly dictatesMoves?: true;
  /** There is no task beyond the author's moves, so a slide asks and concludes nothing of its own. */
  readonly isBareLine?: true;
  /** Any one of several moves solves it, so the author's need not be the plan's. */
  readonly isOneMove?: true;
  /** The task names squares, so one heading cannot serve a page of diagrams. */
  readonly namesSquares?: true;
}

const DISPLAYS: Readonly<Record<GoalKind, GoalDisplay>> = {
  most: { showsRoutes: true, isOneMove: true },
  move: { isOneMove: true },
  read: { dictatesMoves: true, namesSquares: true },
  line: { isBareLine: true },
  reach: { namesSquares: true },
  recall: {},
  win: {},
  draw: {},
  gain: {},
  safe: {},
  crown: {},
  ...forCounted(() => ({})),
};

export const displayOf = (goal: Goal | undefined): GoalDisplay => (goal ? DISPLAYS[goal.kind] : {});

export function goalMarks(goal: Goal | undefined, position: Position): Mark[] {
  const squares = goal?.kind === 'centre' ? centreOf(position) : goal?.square ? [goal.square] : [];
  return squares.map((square) => ({ kind: 'wanted', square }));
}
