import type { Position } from '../board/position';
import { gridOf } from '../rules/grid';
import { outcomeKey, type Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { SOLVER_SHARE, type AlphaBeta } from './alpha-beta';
import { crowdedMoves, type Choice } from './crowded';
import { WIN } from './score-table';

/** Every legal route. Where they are too many to list, the first of each outcome. */
export function* choiceIn(search: AlphaBeta, position: Position, patience = 0): Task<Choice> {
  const moves = search.fewMovesIn(position);
  if (moves) return { moves, isWhole: true };
  const megabytes = search.megabytes * SOLVER_SHARE;
  return yield* search.charged(crowdedMoves(position, { megabytes, patience }));
}

/** The routes of each outcome. */
export function byOutcome(position: Position, moves: readonly Move[]): Move[][] {
  const grid = gridOf(position);
  const groups = new Map<string, Move[]>();
  for (const move of moves) {
    const key = outcomeKey(grid, move);
    if (!groups.get(key)?.push(move)) groups.set(key, [move]);
  }
  return [...groups.values()];
}

/** The first of these moves whose value is at least `least`. */
export function* firstReaching(
  search: AlphaBeta,
  position: Position,
  moves: readonly Move[],
  depth: number,
  least: number,
): Task<Move | undefined> {
  for (const move of moves)
    if ((yield* search.valueOf(position, move, depth, least - 1, least)) >= least) return move;
  return undefined;
}

/** Closes in with tests of "at least this much?". Values are few, so that beats one wide search. */
export function* exactValue(
  search: AlphaBeta,
  position: Position,
  move: Move,
  depth: number,
  guess: number,
  lower = -WIN,
): Task<number> {
  let [value, upper] = [guess, WIN];
  while (lower < upper) {
    const least = Math.max(value, lower + 1);
    value = yield* search.valueOf(position, move, depth, least - 1, least);
    if (value < least) upper = value;
    else lower = value;
  }
  return lower;
}
