import { countOf, materialOf, type Material } from '../board/material';
import type { Position } from '../board/position';
import { RULE_SETS, type MoveLimit, type Standoff } from '../board/rule-sets';

/** The move limits. Each has a clock: the plies made during its standoff, or `STOPPED`. */

const STOPPED = -1;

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
  'one-piece-each': (a, b) => countOf(a) === 1 && countOf(b) === 1,
};

/** A clock after a move that leaves these pieces. */
export function clockAfter(
  { during }: MoveLimit,
  before: number,
  isKingStep: boolean,
  white: Material,
  black: Material,
): number {
  if (during === 'kings-alone') return isKingStep ? before + 1 : 0;
  return BALANCES[during](white, black) || BALANCES[during](black, white) ? before + 1 : STOPPED;
}

/** The plies that may still be made before a limit draws the game. */
export const pliesLeft = ({ moves }: MoveLimit, clock: number): number => 2 * moves - clock;

function clocksIn(position: Position, before: readonly number[], isKingStep: boolean): number[] {
  const [white, black] = [materialOf(position, 'white'), materialOf(position, 'black')];
  return RULE_SETS[position.rules].limits.map((limit, i) =>
    clockAfter(limit, before[i] ?? STOPPED, isKingStep, white, black),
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
