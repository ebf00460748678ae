import type { Position } from '../board/position';
import { RULE_SETS, type MoveLimit } from '../board/rule-sets';
import { pliesDuring } from '../game/ending';
import type { FastBoard } from './fast-board';

/** A repetition of anything older is not looked for. */
const REMEMBERED = 60;

/** Follows a game into the line being searched, and tells where it would be drawn. */
export class DrawWatch {
  private readonly limits: readonly MoveLimit[];
  /** Where men step sideways, their moves can be undone too. */
  private readonly menReturn: boolean;
  /** The keys of the game's last positions, then of the line's. */
  private readonly keys: number[];
  /** Where `keys` holds the present position. */
  private readonly present: number;
  // For each ply of the line.
  private readonly armies: number[];
  private readonly undoable: number[];
  /** For each limit, `pliesDuring` it. */
  private readonly counts: number[][];
  private readonly standoffs = new Map<number, boolean[]>();

  constructor(
    private readonly board: FastBoard,
    history: readonly Position[],
  ) {
    const position = history.at(-1)!;
    const { steps } = board.tables.gaits[0]!;
    this.limits = RULE_SETS[position.rules].limits;
    this.menReturn = steps.some((step) => steps.includes(-step));
    this.keys = history
      .slice(-REMEMBERED)
      .filter(({ pieces }) => pieces.size === position.pieces.size)
      .map((earlier) => {
        board.setUp(earlier);
        return this.key();
      });
    this.present = this.keys.length - 1;
    this.armies = [this.army()];
    this.undoable = [this.present];
    this.counts = this.limits.map(({ during }) => [pliesDuring(during, history)]);
  }

  /** A position that comes a second time counts as drawn: whoever chose that can choose it again. */
  isDrawn(ply: number, afterKingStep: boolean): boolean {
    const { keys, armies, undoable, limits } = this;
    const now = this.present + ply;
    const key = (keys[now] = this.key());
    const isSameArmy = (armies[ply] = this.army()) === armies[ply - 1];
    const canBeUndone = afterKingStep || (this.menReturn && isSameArmy);
    undoable[ply] = canBeUndone ? undoable[ply - 1]! + 1 : 0;
    for (let back = 4; back <= undoable[ply]; back += 2) if (keys[now - back] === key) return true;

    for (let i = 0; i < limits.length; i++) {
      const { during, moves } = limits[i]!;
      const counts = this.counts[i]!;
      const before = counts[ply - 1]!;
      if (during === 'kings-alone') counts[ply] = afterKingStep ? before + 1 : 0;
      else counts[ply] = (isSameArmy ? before >= 0 : this.standoffsNow()[i]) ? before + 1 : -1;
      if (counts[ply] >= 2 * moves) return true;
    }
    return false;
  }

  private key(): number {
    return this.board.keyLow ^ this.board.keyHigh;
  }

  /** The numbers of men and kings in one. It tells apart all armies of a size that limits speak of. */
  private army(): number {
    const { counts } = this.board;
    return counts[0]! + (counts[1]! << 7) + (counts[2]! << 14) + (counts[3]! << 21);
  }

  /** Which limits hold for the pieces now on the board. */
  private standoffsNow(): boolean[] {
    let holding = this.standoffs.get(this.army());
    if (!holding) {
      const position = this.board.position();
      holding = this.limits.map(({ during }) => pliesDuring(during, [position]) >= 0);
      this.standoffs.set(this.army(), holding);
    }
    return holding;
  }
}
