import { streakOf, type Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { pliesLeft } from '../rules/limits';
import type { Appraiser } from './alpha-beta';
import { ClockWatch } from './clock-watch';
import type { FastBoard } from './fast-board';
import { firstOf, secondOf, type Packed } from './move-list';
import { BLACK_SIDE } from './move-tables';
import { WIN } from './score-table';

/** Whether a search heeds the move limits and the Frisian king's rest, as the referee does. */
export type Limits = 'heeded' | 'ignored';

/** A streak in one number: the king's cell, then its moves. 0 is none. */
const STREAK_BITS = 3;
const MOVES_MASK = (1 << STREAK_BITS) - 1;
const MIX = 0x2545f491;
const SALT_MASK = 2 ** 30 - 1;

/** An exact appraiser, held to what the referee allows. A drawn game is worth what is on the board. */
class Refereed implements Appraiser {
  readonly isExact = true;
  readonly board: FastBoard;
  private readonly watch: ClockWatch;
  private readonly longestStreak: number;
  /** At `ply + 1`, that of the side that has just moved. The one before it is the mover's. */
  private readonly streaks: number[] = [];

  constructor(private readonly plain: Appraiser) {
    this.board = plain.board;
    this.watch = new ClockWatch(this.board);
    this.longestStreak = RULE_SETS[this.board.tables.rules].kingStreak;
  }

  begin(position: Position): void {
    const sides =
      position.turn === 'white' ? (['white', 'black'] as const) : (['black', 'white'] as const);
    this.watch.begin(position);
    sides.forEach((side, i) => {
      const streak = streakOf(position, side);
      const cell = streak ? this.board.tables.numbering.cellOf(streak.square) : 0;
      this.streaks[i] = (cell << STREAK_BITS) | Math.min(streak?.moves ?? 0, this.longestStreak);
    });
  }

  value(): number {
    return this.plain.value();
  }

  cutShort(ply: number, afterKingStep: boolean, move: Packed): number | undefined {
    if (this.breaksRest(ply, afterKingStep, move)) return WIN;
    const early = this.plain.cutShort(ply, afterKingStep, move);
    return early ?? (this.watch.isDrawn(ply, afterKingStep) ? this.value() : undefined);
  }

  whenStuck(ply: number, afterKingStep: boolean, move: Packed): number {
    if (this.breaksRest(ply, afterKingStep, move)) return WIN;
    return this.plain.whenStuck?.(ply, afterKingStep, move) ?? -WIN;
  }

  salt(ply: number, depth: number): number {
    const { limits, clocks } = this.watch;
    let salt = Math.imul(this.streaks[ply]!, MIX) + this.streaks[ply + 1]!;
    for (let i = 0; i < limits.length; i++) {
      const clock = clocks[i]![ply]!;
      // A run of king moves that cannot reach its limit must not keep equal positions apart.
      const isFar = limits[i]!.during === 'kings-alone' && pliesLeft(limits[i]!, clock) > depth;
      salt = Math.imul(salt + (isFar ? 0 : clock + 1), MIX);
    }
    return Math.imul(salt, MIX) & SALT_MASK;
  }

  /** A move that is not allowed is valued as a loss, so a side with no other has lost. */
  private breaksRest(ply: number, afterKingStep: boolean, move: Packed): boolean {
    const { streaks, board, longestStreak } = this;
    streaks[ply + 1] = 0;
    const hasMen = board.counts[board.side ^ BLACK_SIDE]! > 0;
    if (longestStreak === Infinity || !afterKingStep || !hasMen) return false;
    const before = streaks[ply - 1]!;
    const moves = before >> STREAK_BITS === firstOf(move) ? (before & MOVES_MASK) + 1 : 1;
    streaks[ply + 1] = (secondOf(move) << STREAK_BITS) | moves;
    return moves > longestStreak;
  }
}

export const heeding = (limits: Limits, appraiser: Appraiser): Appraiser =>
  limits === 'heeded' ? new Refereed(appraiser) : appraiser;
