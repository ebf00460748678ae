import { opponentOf, isKing, colourOf, pieceOf, type Colour, type Piece } from './piece';
import { RULE_SETS, type RulesId } from './rule-sets';
import { opposite, ascending, isOnBoard, mirrorSquare, type Square } from './square';

export const MIN_SIZE = 4;

/** The quiet moves that one king has made in a row, where the rules limit them. */
export interface Streak {
  readonly square: Square;
  readonly moves: number;
}

export interface Position {
  readonly rules: RulesId;
  readonly size: number;
  readonly turn: Colour;
  /** Kept in the order given, which the predicate's answer repeats. */
  readonly pieces: ReadonlyMap<Square, Piece>;
  readonly streaks?: { readonly [colour in Colour]?: Streak | undefined };
  /** How far the game has got toward each move limit. Without them, it begins here. */
  readonly clocks?: readonly number[];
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

/** A streak counts only while its king is there, under rules that have a limit, and beside a man. */
export function streakOf({ rules, pieces, streaks }: Position, colour: Colour): Streak | undefined {
  const streak = streaks?.[colour];
  const counts =
    streak &&
    RULE_SETS[rules].kingStreak < Infinity &&
    pieces.get(streak.square) === pieceOf(colour, true) &&
    [...pieces.values()].includes(pieceOf(colour, false));
  return counts ? streak : undefined;
}

/** The king of the side to move that has used up its quiet moves. */
export function restingKing(position: Position): Square | undefined {
  const streak = streakOf(position, position.turn);
  return streak && streak.moves >= RULE_SETS[position.rules].kingStreak ? streak.square : undefined;
}

export const resized = (position: Position, size: number): Position => ({
  ...position,
  size,
  pieces: new Map([...position.pieces].filter(([square]) => isOnBoard(square, size))),
});

export function mirrored(position: Position): Position {
  return remapped(position, mirrorSquare, (colour) => colour);
}

/** The same position for the other colour: the board is turned round, and the pieces change sides. */
export function turned(position: Position): Position {
  return remapped(position, opposite, opponentOf);
}

function remapped(
  position: Position,
  across: (square: Square, size: number) => Square,
  side: (colour: Colour) => Colour,
): Position {
  const { size, pieces, turn, streaks } = position;
  function movedStreak(colour: Colour): Streak | undefined {
    const streak = streaks?.[side(colour)];
    return streak && { ...streak, square: across(streak.square, size) };
  }
  return {
    ...position,
    turn: side(turn),
    pieces: new Map(
      [...pieces].map(([square, piece]) => [
        across(square, size),
        pieceOf(side(colourOf(piece)), isKing(piece)),
      ]),
    ),
    ...(streaks && { streaks: { white: movedStreak('white'), black: movedStreak('black') } }),
  };
}

export const samePosition = (a: Position, b: Position): boolean =>
  a.rules === b.rules &&
  a.size === b.size &&
  a.turn === b.turn &&
  restingKing(a) === restingKing(b) &&
  a.pieces.size === b.pieces.size &&
  [...a.pieces].every(([square, piece]) => b.pieces.get(square) === piece);
