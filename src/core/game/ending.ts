import { opponentOf, type Colour } from '../board/piece';
import { samePosition, squaresOf, type Position } from '../board/position';
import type { MoveLimit } from '../board/rule-sets';
import { gridOf } from '../rules/grid';
import { limitReached } from '../rules/limits';
import { mustCapture, quietMoves } from '../rules/moves';

export type Ending =
  | { readonly winner: Colour; readonly reason: 'no-piece' | 'no-move' }
  | { readonly winner?: never; readonly reason: 'repetition' | 'agreement' }
  | { readonly winner?: never; readonly reason: 'limit'; readonly limit: MoveLimit };

export function isStuck(position: Position): boolean {
  const grid = gridOf(position);
  return !mustCapture(grid) && quietMoves(grid).length === 0;
}

/** Streaks are no part of a position here: the rule books speak of the pieces alone. */
const isRepeat = (a: Position, b: Position): boolean =>
  samePosition({ ...a, streaks: {} }, { ...b, streaks: {} });

function isThirdTime(history: readonly Position[]): boolean {
  const position = history.at(-1)!;
  let times = 0;
  // Nothing from before a capture can come again.
  for (let i = history.length - 1; history[i]?.pieces.size === position.pieces.size; i -= 2)
    if (isRepeat(history[i]!, position) && ++times === 3) return true;
  return false;
}

/** How a game stands after the last of its positions, which are listed from its first. */
export function endingOf(history: readonly Position[]): Ending | undefined {
  const position = history.at(-1)!;
  if (isStuck(position)) {
    const reason = squaresOf(position, position.turn).length === 0 ? 'no-piece' : 'no-move';
    return { winner: opponentOf(position.turn), reason };
  }
  if (isThirdTime(history)) return { reason: 'repetition' };
  const limit = limitReached(position);
  return limit && { reason: 'limit', limit };
}
