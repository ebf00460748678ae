import type { Position } from '../board/position';
import { ClockWatch } from './clock-watch';
import type { FastBoard } from './fast-board';

/** A repetition of anything older is not looked for. */
export const HISTORY_PLIES = 60;

/** Follows a game into the line being searched, and tells where it would be drawn. */
export class DrawWatch {
  readonly clocks: ClockWatch;
  /** Where men step sideways, their moves can be undone too. */
  private readonly menReturn: boolean;
  /** The keys of the game's last positions, then of the line's. */
  private readonly keys: number[];
  /** Where `keys` holds the present position. */
  private readonly present: number;
  // For each ply of the line.
  private readonly armies: number[];
  private readonly undoable: number[];

  constructor(
    private readonly board: FastBoard,
    history: readonly Position[],
  ) {
    const position = history.at(-1)!;
    const { steps } = board.tables.gaits[0]!;
    this.clocks = new ClockWatch(board);
    this.menReturn = steps.some((step) => steps.includes(-step));
    this.keys = history
      .slice(-HISTORY_PLIES)
      .filter(({ pieces }) => pieces.size === position.pieces.size)
      .map((earlier) => {
        board.setUp(earlier);
        return this.key();
      });
    this.present = this.keys.length - 1;
    this.armies = [this.army()];
    this.undoable = [this.present];
    this.clocks.begin(position);
  }

  /** A position that comes a second time counts as drawn: whoever chose that can choose it again. */
  isDrawn(ply: number, afterKingStep: boolean): boolean {
    const { keys, armies, undoable } = this;
    const now = this.present + ply;
    const key = (keys[now] = this.key());
    const isSameArmy = (armies[ply] = this.army()) === armies[ply - 1];
    const canBeUndone = afterKingStep || (this.menReturn && isSameArmy);
    undoable[ply] = canBeUndone ? undoable[ply - 1]! + 1 : 0;
    for (let back = 4; back <= undoable[ply]; back += 2) if (keys[now - back] === key) return true;
    return this.clocks.isDrawn(ply, afterKingStep);
  }

  private key(): number {
    return this.board.keyLow ^ this.board.keyHigh;
  }

  /** The numbers of men and kings in one. A capture or a crowning changes it. */
  private army(): number {
    const { counts } = this.board;
    return counts[0]! + (counts[1]! << 7) + (counts[2]! << 14) + (counts[3]! << 21);
  }
}
