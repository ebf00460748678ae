import { isKing, opponentOf, pieceOf } from '../board/piece';
import { streakOf, type Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { EMPTY, KING, otherSide, type Grid } from './grid';
import { withClocks } from './limits';
import type { Move } from './moves';

/** The position after a move, which must be legal. */
export function play(position: Position, { path, taken, king }: Move): Position {
  const { rules, size, turn } = position;
  const [from, to] = [path[0]!, path.at(-1)!];
  const pieces = new Map(position.pieces);
  for (const square of [from, ...taken]) pieces.delete(square);
  pieces.set(to, pieceOf(turn, king));
  const isKingStep = taken.length === 0 && isKing(position.pieces.get(from));
  const after = withClocks({ rules, size, turn: opponentOf(turn), pieces }, position, isKingStep);
  if (RULE_SETS[rules].kingStreak === Infinity) return after;

  const before = streakOf(position, turn);
  const moves = before?.square === from ? before.moves + 1 : 1;
  const streaks = {
    [turn]: isKingStep ? { square: to, moves } : undefined,
    [after.turn]: streakOf(position, after.turn),
  };
  return streaks.white || streaks.black ? { ...after, streaks } : after;
}

/** `play` in place, without the streaks and clocks. It returns the way to take the move back. */
export function playOn(grid: Grid, { path, taken, king }: Move): () => void {
  const { cells, side, resting } = grid;
  const emptied = [path[0]!, ...taken];
  const before = emptied.map((square) => cells[square]!);
  const end = path.at(-1)!;
  for (const square of emptied) cells[square] = EMPTY;
  cells[end] = side | (king ? KING : 0);
  [grid.side, grid.resting] = [otherSide(side), undefined];
  return () => {
    cells[end] = EMPTY;
    emptied.forEach((square, i) => (cells[square] = before[i]!));
    [grid.side, grid.resting] = [side, resting];
  };
}
