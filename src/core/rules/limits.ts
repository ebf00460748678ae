import { countOf, materialOf, type Material } from '../board/material';
import { colourOf } from '../board/piece';
import type { Position } from '../board/position';
import { RULE_SETS, type MoveLimit, type Standoff } from '../board/rule-sets';
import { columnOf, rowOf, type Square } from '../board/square';
import { isPlayingSquare } from './layout';

/** The move limits. Each has a clock: the plies made during its standoff, or `STOPPED`. */

const STOPPED = -1;

type Balance = (stronger: Material, weaker: Material) => boolean;

const againstKing =
  (holds: (men: number, kings: number) => boolean): Balance =>
  ({ men, kings }, weaker) =>
    weaker.men === 0 && weaker.kings === 1 && holds(men, kings);

const isThreeToOne = againstKing((men, kings) => men === 0 && kings === 3);

const BALANCES: Record<Exclude<Standoff, 'kings-alone'>, Balance> = {
  'three-pieces-to-king': againstKing((men, kings) => kings > 0 && men + kings === 3),
  'two-pieces-to-king': againstKing((men, kings) => kings > 0 && men + kings <= 2),
  'three-kings-to-king': againstKing((_, kings) => kings >= 3),
  'just-three-kings': isThreeToOne,
  'three-kings-on-diagonal': isThreeToOne,
  'two-kings-to-king': againstKing((men, kings) => men === 0 && kings === 2),
  'king-to-king': againstKing((men, kings) => men === 0 && kings === 1),
  'one-piece-each': (a, b) => countOf(a) === 1 && countOf(b) === 1,
};

/** The one from corner to corner that is played on. */
export const isOnLongDiagonal = (
  { rules, size }: Pick<Position, 'rules' | 'size'>,
  square: Square,
): boolean =>
  isPlayingSquare(rules, square) &&
  [rowOf(square), size + 1 - rowOf(square)].includes(columnOf(square));

/** A clock after a move that leaves these pieces. `holdsDiagonal` is asked of the side with more kings. */
export function clockAfter(
  { during }: MoveLimit,
  before: number,
  isKingStep: boolean,
  white: Material,
  black: Material,
  holdsDiagonal: (isWhite: boolean) => boolean = () => true,
): number {
  if (during === 'kings-alone') return isKingStep ? before + 1 : 0;
  if (!BALANCES[during](white, black) && !BALANCES[during](black, white)) return STOPPED;
  const waits = during === 'three-kings-on-diagonal' && before === STOPPED;
  return waits && !holdsDiagonal(white.kings > black.kings) ? STOPPED : before + 1;
}

/** The plies that may still be made before a limit draws the game. */
export const pliesLeft = ({ moves }: MoveLimit, clock: number): number => 2 * moves - clock;

function clocksIn(position: Position, before: readonly number[], isKingStep: boolean): number[] {
  const [white, black] = [materialOf(position, 'white'), materialOf(position, 'black')];
  const holdsDiagonal = (isWhite: boolean): boolean =>
    [...position.pieces].some(
      ([square, piece]) =>
        (colourOf(piece) === 'white') === isWhite && isOnLongDiagonal(position, square),
    );
  return RULE_SETS[position.rules].limits.map((limit, i) =>
    clockAfter(limit, before[i] ?? STOPPED, isKingStep, white, black, holdsDiagonal),
  );
}

/** One for each limit of the rules. */
export const clocksOf = (position: Position): readonly number[] =>
  position.clocks ?? clocksIn(position, [], false);

/** A position that was just reached, with its clocks if any has run. */
export function withClocks(after: Position, before: Position, isKingStep: boolean): Position {
  if (RULE_SETS[after.rules].limits.length === 0) return after;
  const clocks = clocksIn(after, clocksOf(before), isKingStep);
  return clocks.some((clock) => clock > 0) ? { ...after, clocks } : after;
}

export function limitReached(position: Position): MoveLimit | undefined {
  const clocks = clocksOf(position);
  return RULE_SETS[position.rules].limits.find((limit, i) => pliesLeft(limit, clocks[i]!) <= 0);
}
