import type { Position } from '../board/position';
import { columnOf, rowOf, squareAt, type Square } from '../board/square';
import { gridOf, EMPTY, KING, otherSide, type Grid } from '../rules/grid';
import { legalMoves, outcomeKey, type Move } from '../rules/moves';

/**
 * What counts as one move: each of the `routes`; each of the `runs`, which does not tell apart the
 * landings between two victims in a straight line; or each of the `outcomes`.
 */
export type Counting = 'routes' | 'runs' | 'outcomes';

export const countingOf = (merged = false, runsOnce = false): Counting =>
  merged ? 'outcomes' : runsOnce ? 'runs' : 'routes';

export const MAX_DEPTH = 100;

/** Plays a move and returns the way to take it back. */
function play(grid: Grid, { path, taken, king }: Move): () => void {
  const { cells, side } = grid;
  const emptied = [path[0]!, ...taken];
  const before = emptied.map((square) => cells[square]!);
  const end = path.at(-1)!;
  for (const square of emptied) cells[square] = EMPTY;
  cells[end] = side | (king ? KING : 0);
  grid.side = otherSide(side);
  return () => {
    cells[end] = EMPTY;
    emptied.forEach((square, i) => (cells[square] = before[i]!));
    grid.side = side;
  };
}

function heading(from: Square, to: Square): number {
  return squareAt(Math.sign(columnOf(to) - columnOf(from)), Math.sign(rowOf(to) - rowOf(from)));
}

/** Equal for routes that differ only in where they touch down between two victims on a straight run. */
function turnsKey({ path, taken }: Move): string {
  const turns = path.filter(
    (square, i) =>
      i === 0 ||
      i === path.length - 1 ||
      heading(path[i - 1]!, square) !== heading(square, path[i + 1]!),
  );
  return String.fromCharCode(...turns, 0, ...taken);
}

function count(grid: Grid, depth: number, counting: Counting): number {
  if (depth === 0) return 1;
  let moves = legalMoves(grid);
  if (counting !== 'routes' && moves.length > 1 && moves[0]!.taken.length > 0) {
    moves = [
      ...new Map(
        moves.map((move) => [
          counting === 'outcomes' ? outcomeKey(grid, move) : turnsKey(move),
          move,
        ]),
      ).values(),
    ];
  }
  if (depth === 1) return moves.length;
  let total = 0;
  for (const move of moves) {
    const undo = play(grid, move);
    total += count(grid, depth - 1, counting);
    undo();
  }
  return total;
}

/** The number of move sequences of a length. */
export const perft = (position: Position, depth: number, counting: Counting = 'routes'): number =>
  count(gridOf(position), depth, counting);
