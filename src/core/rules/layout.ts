import type { Piece } from '../board/piece';
import { resized, samePosition, type Position } from '../board/position';
import {
  allSquares,
  columnOf,
  hasColourOfA1,
  isOnBoard,
  rowOf,
  type Square,
} from '../board/square';
import { RULE_SETS, type RulesId } from '../board/rule-sets';

export function isPlayingSquare(rules: RulesId, square: Square): boolean {
  const { playing } = RULE_SETS[rules];
  return playing === 'all' || hasColourOfA1(square) === (playing === 'a1');
}

export const playingSquares = (rules: RulesId, size: number): Square[] =>
  allSquares(size).filter((square) => isPlayingSquare(rules, square));

export const straySquares = ({ rules, pieces }: Position): Square[] =>
  RULE_SETS[rules].anyColour
    ? []
    : [...pieces.keys()].filter((square) => !isPlayingSquare(rules, square));

export function isA1Dark(rules: RulesId): boolean {
  const { playing, playsOnLight } = RULE_SETS[rules];
  return (playing === 'h1') === playsOnLight;
}

const numberings = new Map<string, readonly Square[]>();

/** The playing squares in the order of their numbers; empty where the rule set has none. */
export function numberedSquares(rules: RulesId, size: number): readonly Square[] {
  const { squareOne } = RULE_SETS[rules];
  if (squareOne === 'none') return [];
  const key = `${rules} ${size}`;
  let squares = numberings.get(key);
  if (!squares) {
    const fromTop = playingSquares(rules, size).sort(
      (a, b) => rowOf(b) - rowOf(a) || columnOf(a) - columnOf(b),
    );
    squares = squareOne === 'top' ? fromTop : fromTop.reverse();
    numberings.set(key, squares);
  }
  return squares;
}

export function squareNumber(rules: RulesId, size: number, square: Square): number | undefined {
  return numberedSquares(rules, size).indexOf(square) + 1 || undefined;
}

/** On another size than the rule set's own, the gap between the armies stays as wide. */
export function startingPosition(rules: RulesId, size = RULE_SETS[rules].size): Position {
  const { homeRows, starts, size: usualSize } = RULE_SETS[rules];
  const [first, usualLast] = homeRows;
  const last = Math.max(1, usualLast + Math.floor((size - usualSize) / 2));
  const isHome = (row: number): boolean => row >= Math.min(first, last) && row <= last;
  const pieces = new Map<Square, Piece>();
  for (const square of playingSquares(rules, size)) {
    if (isHome(rowOf(square))) pieces.set(square, 'white-man');
    else if (isHome(size + 1 - rowOf(square))) pieces.set(square, 'black-man');
  }
  return { rules, size, turn: starts, pieces };
}

export const isFromStart = (position: Position): boolean =>
  samePosition(position, startingPosition(position.rules, position.size));

/** A board of the old rules' size takes the new rules' size, unless that would lose a piece. */
export function withRules(position: Position, rules: RulesId): Position {
  const { size } = RULE_SETS[rules];
  const follows =
    position.size === RULE_SETS[position.rules].size &&
    [...position.pieces.keys()].every((square) => isOnBoard(square, size));
  return { ...resized(position, follows ? size : position.size), rules };
}
