import type { Material } from '../board/material';
import type { Position } from '../board/position';
import { RULE_SETS, type MoveLimit } from '../board/rule-sets';
import { clockAfter, clocksOf, isOnLongDiagonal, pliesLeft } from '../rules/limits';
import type { FastBoard } from './fast-board';
import { BLACK_SIDE, contentOf, WHITE_SIDE } from './move-tables';

type Counted = { -readonly [Kind in keyof Material]: number };

/** Keeps the clocks of the move limits along the line being searched. */
export class ClockWatch {
  readonly limits: readonly MoveLimit[];
  /** For each limit, its clock at each ply. */
  readonly clocks: number[][];
  /** What each clock shows after a man's move, while neither side is down to one piece. */
  private readonly idle: readonly number[];
  private readonly white: Counted = { men: 0, kings: 0 };
  private readonly black: Counted = { men: 0, kings: 0 };

  private readonly holdsDiagonal: (isWhite: boolean) => boolean;

  constructor(private readonly board: FastBoard) {
    this.limits = RULE_SETS[board.tables.rules].limits;
    this.clocks = this.limits.map(() => []);
    const { numbering } = board.tables;
    const diagonal = numbering.squares
      .filter((square) => isOnLongDiagonal(board.tables, square))
      .map((square) => numbering.cellOf(square));
    this.holdsDiagonal = (isWhite) =>
      diagonal.some(
        (cell) => board.cells[cell] === contentOf((isWhite ? WHITE_SIDE : BLACK_SIDE) + 1),
      );
    const many = { men: 2, kings: 0 };
    this.idle = this.limits.map((limit) => clockAfter(limit, 0, false, many, many));
  }

  begin(position: Position): void {
    clocksOf(position).forEach((clock, i) => (this.clocks[i]![0] = clock));
  }

  /** Follows the move that the board has just played, and says whether it reaches a limit. */
  isDrawn(ply: number, afterKingStep: boolean): boolean {
    const { limits, white, black } = this;
    const { counts } = this.board;
    if (!afterKingStep && counts[WHITE_SIDE]! > 1 && counts[BLACK_SIDE]! > 1) {
      for (let i = 0; i < limits.length; i++) this.clocks[i]![ply] = this.idle[i]!;
      return false;
    }
    white.men = counts[WHITE_SIDE]!;
    white.kings = counts[WHITE_SIDE + 1]!;
    black.men = counts[BLACK_SIDE]!;
    black.kings = counts[BLACK_SIDE + 1]!;
    for (let i = 0; i < limits.length; i++) {
      const clocks = this.clocks[i]!;
      clocks[ply] = clockAfter(
        limits[i]!,
        clocks[ply - 1]!,
        afterKingStep,
        white,
        black,
        this.holdsDiagonal,
      );
      if (pliesLeft(limits[i]!, clocks[ply]) <= 0) return true;
    }
    return false;
  }
}
