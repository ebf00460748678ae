import type { RulesId } from './rule-sets';
import { colourOf, type Colour, type Piece } from './piece';
import { ascending, isOnBoard, mirrorSquare, type Square } from './square';

export const MIN_SIZE = 4;

export interface Position {
  readonly rules: RulesId;
  readonly size: number;
  readonly turn: Colour;
  /** Kept in the order given, which the predicate's answer repeats. */
  readonly pieces: ReadonlyMap<Square, Piece>;
}

/** A whole move: its start, each landing, and the piece taken on the way to each. */
export interface Route {
  readonly path: readonly Square[];
  readonly taken: readonly Square[];
}

export function withPiece(position: Position, square: Square, piece: Piece | undefined): Position {
  const pieces = new Map(position.pieces);
  if (piece) pieces.set(square, piece);
  else pieces.delete(square);
  return { ...position, pieces };
}

export const squaresOf = (position: Position, colour: Colour): Square[] =>
  [...position.pieces]
    .filter(([, piece]) => colourOf(piece) === colour)
    .map(([square]) => square)
    .sort(ascending);

export const resized = (position: Position, size: number): Position => ({
  ...position,
  size,
  pieces: new Map([...position.pieces].filter(([square]) => isOnBoard(square, size))),
});

export const mirrored = (position: Position): Position => ({
  ...position,
  pieces: new Map(
    [...position.pieces].map(([square, piece]) => [mirrorSquare(square, position.size), piece]),
  ),
});

export const samePosition = (a: Position, b: Position): boolean =>
  a.rules === b.rules &&
  a.size === b.size &&
  a.turn === b.turn &&
  a.pieces.size === b.pieces.size &&
  [...a.pieces].every(([square, piece]) => b.pieces.get(square) === piece);
