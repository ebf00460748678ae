import type { Position } from '../board/position';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { bestLine, breaksStreak, limitBrokenBy, type Limit } from './line';
import type { Oracle, ValuedMove } from './oracle';
import { UNPROVED, type Worth } from './worth';

/** All that a screen or a command says of an ending. */
export interface Appraisal extends Worth {
  /** The legal ones, in the order of routes. */
  readonly moves: readonly ValuedMove[];
  /** Empty where the value is not proved. */
  readonly line: readonly Move[];
  /** What would stop a winning line in a game. */
  readonly limit: Limit | undefined;
}

export const UNAPPRAISED: Appraisal = { ...UNPROVED, moves: [], line: [], limit: undefined };

/** Every value is known, with its length. */
export const isExact = (appraisal: Appraisal): boolean =>
  [appraisal, ...appraisal.moves].every(
    ({ value, plies }) => value === 'draw' || plies !== undefined,
  );

/** What the oracle knows of a position, once `effort` more has gone into its moves. */
export function* appraisalOf(oracle: Oracle, position: Position, effort: number): Task<Appraisal> {
  const moves = yield* oracle.movesOf(position, effort);
  const worth = oracle.worthWith(position, moves);
  const line = worth.value ? bestLine(oracle, position) : [];
  return {
    ...worth,
    moves: moves?.filter(({ move }) => !breaksStreak(position, move)) ?? [],
    line,
    limit: limitBrokenBy(position, line),
  };
}

/** Spends up to `effort` on the position, and up to as much again on its moves. */
export function* appraise(oracle: Oracle, position: Position, effort: number): Task<Appraisal> {
  yield* oracle.worthOf(position, effort);
  return yield* appraisalOf(oracle, position, effort);
}
