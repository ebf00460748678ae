import { colourOf, isKing, pieceOf, type Colour, type Piece } from '../board/piece';
import { restingKing, type Position } from '../board/position';
import { RULE_SETS, type MoveRules, type RulesId } from '../board/rule-sets';
import { COLUMN_STEP, squareAt, type Square } from '../board/square';

export const WALL = 0;
export const EMPTY = 1;
/** A piece that has been jumped and waits to be lifted. */
export const JUMPED = 2;
export const WHITE = 4;
export const BLACK = 8;
export const KING = 16;

export const SIDE: Readonly<Record<Colour, number>> = { white: WHITE, black: BLACK };

/** A position as the move generator works on it: changed in place, then changed back. */
export interface Grid {
  readonly rules: MoveRules;
  readonly size: number;
  readonly cells: Uint8Array;
  /** `WHITE` or `BLACK`. */
  side: number;
  /** A king that may capture but not step. It holds for the first move alone. */
  resting: Square | undefined;
}

export function gridOf(position: Position, rules: MoveRules = RULE_SETS[position.rules]): Grid {
  const { size } = position;
  const cells = new Uint8Array((size + 3) * COLUMN_STEP);
  for (let column = 1; column <= size; column++) {
    cells.fill(EMPTY, squareAt(column, 1), squareAt(column, size + 1));
  }
  for (const [square, piece] of position.pieces) {
    cells[square] = SIDE[colourOf(piece)] | (isKing(piece) ? KING : 0);
  }
  return { rules, size, cells, side: SIDE[position.turn], resting: restingKing(position) };
}

export const cellAt = (grid: Grid, square: Square): number =>
  square < 0 ? WALL : grid.cells[square]!;

export const hasKing = (grid: Grid, square: Square): boolean => (cellAt(grid, square) & KING) !== 0;

export const otherSide = (side: number): number => side ^ (WHITE | BLACK);

/** The squares of the side to move, in order. */
export function moverSquares({ size, cells, side }: Grid): Square[] {
  const squares: Square[] = [];
  for (let column = 1; column <= size; column++) {
    for (let square = squareAt(column, 1); cells[square] !== WALL; square++) {
      if (cells[square]! & side) squares.push(square);
    }
  }
  return squares;
}

/** The position that a grid holds now. */
export function positionOn({ size, cells, side }: Grid, rules: RulesId): Position {
  const pieces = new Map<Square, Piece>();
  cells.forEach((cell, square) => {
    if (cell & (WHITE | BLACK))
      pieces.set(square, pieceOf(cell & WHITE ? 'white' : 'black', (cell & KING) !== 0));
  });
  return { rules, size, turn: side === WHITE ? 'white' : 'black', pieces };
}
