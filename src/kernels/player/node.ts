import { Cells, only } from './rules';

/**
 * The line being searched is a row of nodes, after those of the game so far. A move is played by
 * filling in the next node, so none is ever taken back.
 *
 *   | the game's earlier positions | root | ply 1 | ply 2 | … |
 *
 *   a node: | its fields | the network's sums, for White and for Black | its moves |
 */

export const HISTORY_PLIES = 60;
export const LONGEST_LINE = 120;

/** In each of four directions, a cell is reached by one piece at most. */
export const MOST_MOVES = 256;
/** The numbers in one side's sums. */
export const WIDTH = 128;

@unmanaged
export class Move {
  taken: Cells = 0;
  /** How soon to try it. At the root, what the player adds to its value. */
  merit: i32 = 0;
  from: u8 = 0;
  to: u8 = 0;
  /** Whether the piece is a king afterwards. */
  king: bool = false;

  /** `from` and `to` in one number, which is 0 for no move. */
  @inline get ends(): i32 {
    return (i32(this.from) << 6) + this.to + 1;
  }
}

const MOVE_BYTES = 16;
const SUMS_START = 64;
const MOVES_START = SUMS_START + 2 * 2 * WIDTH;
const NODE_BYTES = MOVES_START + MOST_MOVES * MOVE_BYTES;
const NODES = memory.data((HISTORY_PLIES + LONGEST_LINE + 2) * NODE_BYTES, 64);

@unmanaged
export class Node {
  /** For each move limit, the plies until it draws the game. */
  pliesLeft: v128 = i32x4.splat(0);
  /** The pieces of the side to move, those of the other, and the kings of both. */
  own: Cells = 0;
  foes: Cells = 0;
  kings: Cells = 0;
  key: u64 = 0;
  /** 0 for White and 1 for Black. */
  side: i32 = 0;
  /** How many of the moves that led here could be undone. */
  undoable: i32 = 0;
  moveCount: i32 = 0;
  isSummed: bool = false;

  /** The root is at ply 0, and the game's earlier positions are below. */
  @inline static at(ply: i32): Node {
    return changetype<Node>(NODES + (HISTORY_PLIES + ply) * NODE_BYTES);
  }

  @inline plus(plies: i32): Node {
    return changetype<Node>(changetype<usize>(this) + plies * NODE_BYTES);
  }

  @inline sums(side: i32): usize {
    return changetype<usize>(this) + SUMS_START + side * 2 * WIDTH;
  }

  @inline move(index: i32): Move {
    return changetype<Move>(changetype<usize>(this) + MOVES_START + index * MOVE_BYTES);
  }

  @inline piecesOf(side: i32): Cells {
    return side === this.side ? this.own : this.foes;
  }

  @inline add(from: i32, to: i32, taken: Cells, king: bool): void {
    const move = this.move(this.moveCount++);
    move.taken = taken;
    move.from = u8(from);
    move.to = u8(to);
    move.king = king;
  }

  @inline swap(a: i32, b: i32): void {
    const first = changetype<usize>(this.move(a));
    const second = changetype<usize>(this.move(b));
    const held = v128.load(first);
    v128.store(first, v128.load(second));
    v128.store(second, held);
  }

  @inline set(own: Cells, foes: Cells, kings: Cells, side: i32): void {
    this.own = own;
    this.foes = foes;
    this.kings = kings;
    this.side = side;
    this.isSummed = false;
    this.key = mixed(mixed(mixed(own + side * ODD) + foes) + kings);
  }

  /** Fills in the next node with the position after a move. */
  @inline play(move: Move): Node {
    const left = ~only(move.from);
    const reached = only(move.to);
    const next = this.plus(1);
    next.set(
      this.foes & ~move.taken,
      (this.own & left) | reached,
      (this.kings & left & ~move.taken) | (move.king ? reached : 0),
      this.side ^ 1,
    );
    return next;
  }
}

const ODD: u64 = (u64(0x9e3779b9) << 32) + 0x7f4a7c15;

/** Every bit of the result depends on many of the given ones. */
export function mixed(bits: u64): u64 {
  const product = (bits ^ (bits >> 31)) * ODD;
  return product ^ (product >> 29);
}
