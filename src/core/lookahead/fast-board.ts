import type { Piece } from '../board/piece';
import type { Position } from '../board/position';
import type { Square } from '../board/square';
import type { Move } from '../rules/moves';
import { firstOf, flagOf, pack, secondOf, type MoveList } from './move-list';
import {
  BLACK_SIDE,
  contentOf,
  FREE,
  kindIn,
  PIECES,
  tablesFor,
  WHITE_SIDE,
  type Kind,
  type MoveTables,
} from './move-tables';
import { WORD_BITS, type Cell } from './numbering';

/** Each word of cells has a set for each kind, then one of the free cells. */
export const SETS_PER_WORD = 5;
export const FREE_SET = 4;

/** The cell of the lowest bit in a word of a set. */
export const lowestCell = (word: number, bits: number): Cell =>
  word * WORD_BITS + 31 - Math.clz32(bits & -bits);

export const withoutLowest = (bits: number): number => bits & (bits - 1);

const wordOf = (cell: Cell): number => (cell >> 5) * SETS_PER_WORD;

/** Moves a cell from the free set to a kind's, or back. */
function flip(sets: Int32Array, cell: Cell, kind: Kind): void {
  sets[wordOf(cell) + kind]! ^= 1 << cell;
  sets[wordOf(cell) + FREE_SET]! ^= 1 << cell;
}

/** A position that plays packed moves in place, and keeps its key and its balance up to date. */
export class FastBoard {
  readonly tables: MoveTables;
  readonly cells: Uint8Array;
  /** The same as `cells`, with a bit for each. */
  readonly sets: Int32Array;
  readonly counts = new Int32Array(PIECES.length);
  /** What each kind on each cell adds to `balance`, at `4 * cell + kind`. */
  readonly worths: Int16Array;
  side = WHITE_SIDE;
  /** In White's favour. */
  balance = 0;
  keyLow = 0;
  keyHigh = 0;

  /** `worthOf` says what a piece is worth to its owner. */
  constructor(position: Position, worthOf: (kind: Kind, square: Square) => number = () => 0) {
    this.tables = tablesFor(position);
    const { numbering } = this.tables;
    this.cells = new Uint8Array(numbering.cellCount);
    this.sets = new Int32Array((SETS_PER_WORD * numbering.cellCount) / WORD_BITS);
    this.worths = new Int16Array(PIECES.length * numbering.cellCount);
    for (const square of numbering.squares) {
      for (let kind = 0; kind < PIECES.length; kind++) {
        const sign = kind < BLACK_SIDE ? 1 : -1;
        this.worths[4 * numbering.cellOf(square) + kind] = sign * worthOf(kind, square);
      }
    }
    this.setUp(position);
  }

  /** The position must be the first, or one that can follow it. */
  setUp({ pieces, turn }: Position): void {
    const { numbering, emptyBoard } = this.tables;
    this.cells.set(emptyBoard);
    this.sets.fill(0);
    this.counts.fill(0);
    emptyBoard.forEach((content, cell) => (this.sets[wordOf(cell) + FREE_SET]! |= content << cell));
    this.side = turn === 'white' ? WHITE_SIDE : BLACK_SIDE;
    this.balance = this.keyLow = 0;
    this.keyHigh = this.side;
    for (const [square, piece] of pieces) this.add(numbering.cellOf(square), PIECES.indexOf(piece));
  }

  countOf(side: number): number {
    return this.counts[side]! + this.counts[side + 1]!;
  }

  /** The balance in favour of the side to move. */
  lead(): number {
    return this.side === WHITE_SIDE ? this.balance : 0 - this.balance;
  }

  play(list: MoveList, index: number): void {
    const move = list.moves[index]!;
    const from = firstOf(move);
    const kind = kindIn(this.cells[from]!);
    if (list.captures) this.liftVictims(list, index);
    if (flagOf(move)) this.exchange(from, kind, secondOf(move), kind + 1);
    else this.shift(from, secondOf(move), kind);
    this.passTurn();
  }

  takeBack(list: MoveList, index: number): void {
    const move = list.moves[index]!;
    const to = secondOf(move);
    const kind = kindIn(this.cells[to]!);
    this.passTurn();
    if (flagOf(move)) this.exchange(to, kind, firstOf(move), kind - 1);
    else this.shift(to, firstOf(move), kind);
    if (list.captures) this.restoreVictims(list, index);
  }

  /** Without the streaks, which the board does not follow. */
  position(): Position {
    const { tables } = this;
    const pieces = new Map<Square, Piece>();
    this.cells.forEach((content, cell) => {
      if (content > FREE) pieces.set(tables.numbering.squareOf(cell), PIECES[kindIn(content)]!);
    });
    const turn = this.side === WHITE_SIDE ? 'white' : 'black';
    return { rules: tables.rules, size: tables.size, turn, pieces };
  }

  /** Fills a list with moves of this position. */
  load(list: MoveList, moves: readonly Move[]): void {
    const cellOf = (square: Square): Cell => this.tables.numbering.cellOf(square);
    list.clear();
    for (const { path, taken, king } of moves) {
      const from = cellOf(path[0]!);
      const hops = taken
        .map(cellOf)
        .map((over, i) => pack(over, cellOf(path[i + 1]!), this.kingsOn(over)));
      list.add(
        pack(from, cellOf(path.at(-1)!), Number(king) - this.kingsOn(from)),
        hops,
        hops.length,
      );
    }
  }

  /** One of this position's moves, unpacked. */
  moveAt(list: MoveList, index: number): Move {
    const squareOf = (cell: Cell): Square => this.tables.numbering.squareOf(cell);
    const move = list.moves[index]!;
    const start = list.captures ? list.records[index]! + 1 : 0;
    const hops = list.hops.slice(start, start + list.hopCount(index));
    return {
      path: [firstOf(move), ...(list.captures ? hops : [move]).map(secondOf)].map(squareOf),
      taken: hops.map(firstOf).map(squareOf),
      king: flagOf(move) + this.kingsOn(firstOf(move)) > 0,
    };
  }

  /** 1 or 0, for a cell that holds a piece. */
  kingsOn(cell: Cell): number {
    return kindIn(this.cells[cell]!) & 1;
  }

  private passTurn(): void {
    this.side ^= BLACK_SIDE;
    this.keyHigh ^= BLACK_SIDE;
  }

  private liftVictims({ hops, records }: MoveList, index: number): void {
    const start = records[index]!;
    for (let i = start + hops[start]!; i > start; i--)
      this.remove(firstOf(hops[i]!), (this.side ^ BLACK_SIDE) + flagOf(hops[i]!));
  }

  private restoreVictims({ hops, records }: MoveList, index: number): void {
    const start = records[index]!;
    for (let i = start + hops[start]!; i > start; i--)
      this.add(firstOf(hops[i]!), (this.side ^ BLACK_SIDE) + flagOf(hops[i]!));
  }

  private exchange(from: Cell, before: Kind, to: Cell, after: Kind): void {
    this.remove(from, before);
    this.add(to, after);
  }

  /** `exchange` for a piece that stays what it is. Nearly every move is that, so it is written out. */
  private shift(from: Cell, to: Cell, kind: Kind): void {
    const { cells, sets, worths } = this;
    const { keys } = this.tables;
    const left = 4 * from + kind;
    const reached = 4 * to + kind;
    cells[from] = FREE;
    cells[to] = contentOf(kind);
    flip(sets, from, kind);
    flip(sets, to, kind);
    this.balance += worths[reached]! - worths[left]!;
    this.keyLow ^= keys[2 * left]! ^ keys[2 * reached]!;
    this.keyHigh ^= keys[2 * left + 1]! ^ keys[2 * reached + 1]!;
  }

  private add(cell: Cell, kind: Kind): void {
    this.cells[cell] = contentOf(kind);
    this.counts[kind]!++;
    this.balance += this.worths[4 * cell + kind]!;
    this.toggle(cell, kind);
  }

  private remove(cell: Cell, kind: Kind): void {
    this.cells[cell] = FREE;
    this.counts[kind]!--;
    this.balance -= this.worths[4 * cell + kind]!;
    this.toggle(cell, kind);
  }

  private toggle(cell: Cell, kind: Kind): void {
    const { keys } = this.tables;
    flip(this.sets, cell, kind);
    this.keyLow ^= keys[8 * cell + 2 * kind]!;
    this.keyHigh ^= keys[8 * cell + 2 * kind + 1]!;
  }
}
