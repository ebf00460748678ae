import { colourOf, isKing, opponentOf, type Colour } from '../board/piece';
import { samePosition, type Position } from '../board/position';
import { RULE_SETS, type MoveLimit, type Standoff } from '../board/rule-sets';
import { gridOf, moverSquares } from '../rules/grid';
import { capturers, quietMoves } from '../rules/moves';

export type Ending =
  | { readonly winner: Colour; readonly reason: 'no-piece' | 'no-move' }
  | { readonly winner?: never; readonly reason: 'repetition' | 'agreement' }
  | { readonly winner?: never; readonly reason: 'limit'; readonly limit: MoveLimit };

export interface Material {
  readonly men: number;
  readonly kings: number;
}

export function materialOf({ pieces }: Position, colour: Colour): Material {
  const own = [...pieces.values()].filter((piece) => colourOf(piece) === colour);
  const kings = own.filter(isKing).length;
  return { men: own.length - kings, kings };
}

type Balance = (stronger: Material, weaker: Material) => boolean;

const againstKing =
  (holds: (men: number, kings: number) => boolean): Balance =>
  ({ men, kings }, weaker) =>
    weaker.men === 0 && weaker.kings === 1 && holds(men, kings);

const BALANCES: Record<Exclude<Standoff, 'kings-alone'>, Balance> = {
  'three-pieces-to-king': againstKing((men, kings) => kings > 0 && men + kings === 3),
  'two-pieces-to-king': againstKing((men, kings) => kings > 0 && men + kings <= 2),
  'three-kings-to-king': againstKing((_, kings) => kings >= 3),
  'two-kings-to-king': againstKing((men, kings) => men === 0 && kings === 2),
  'king-to-king': againstKing((men, kings) => men === 0 && kings === 1),
  'one-piece-each': (a, b) => a.men + a.kings === 1 && b.men + b.kings === 1,
};

/** Whether a king stepped between two positions, so that no man moved and nothing was taken. */
const isKingStep = (before: Position, after: Position): boolean =>
  before.pieces.size === after.pieces.size &&
  [...before.pieces].every(
    ([square, piece]) => isKing(piece) || after.pieces.get(square) === piece,
  );

/** How many of the last moves, of both sides, were made during a standoff; -1 if it does not hold. */
export function pliesDuring(standoff: Standoff, history: readonly Position[]): number {
  const holdsAt = (position: Position, i: number): boolean => {
    if (standoff === 'kings-alone') return !history[i + 1] || isKingStep(position, history[i + 1]!);
    const [white, black] = [materialOf(position, 'white'), materialOf(position, 'black')];
    return BALANCES[standoff](white, black) || BALANCES[standoff](black, white);
  };
  return history.length - 2 - history.findLastIndex((position, i) => !holdsAt(position, i));
}

/** Streaks are no part of a position here: the rule books speak of the pieces alone. */
const isRepeat = (a: Position, b: Position): boolean =>
  samePosition({ ...a, streaks: {} }, { ...b, streaks: {} });

/** How a game stands after the last of its positions, which are listed from its first. */
export function endingOf(history: readonly Position[]): Ending | undefined {
  const position = history.at(-1)!;
  const grid = gridOf(position);
  if (capturers(grid).length === 0 && quietMoves(grid).length === 0) {
    const reason = moverSquares(grid).length === 0 ? 'no-piece' : 'no-move';
    return { winner: opponentOf(position.turn), reason };
  }
  if (history.filter((earlier) => isRepeat(earlier, position)).length >= 3)
    return { reason: 'repetition' };
  const limit = RULE_SETS[position.rules].limits.find(
    ({ during, moves }) => pliesDuring(during, history) >= 2 * moves,
  );
  return limit && { reason: 'limit', limit };
}
