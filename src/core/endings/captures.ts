import { FastBoard, lowestCell, withoutLowest } from '../lookahead/fast-board';
import { MoveGenerator } from '../lookahead/generator';
import { firstOf, flagOf, MoveList, secondOf } from '../lookahead/move-list';
import { BLACK_SIDE, contentOf, FREE } from '../lookahead/move-tables';
import { WORD_BITS, type Cell } from '../lookahead/numbering';
import { gridOf } from '../rules/grid';
import { legalMoves } from '../rules/moves';
import type { Army, Rank } from './army';
import { meritOf, NO_MERIT, NO_MOVE, type Merit } from './code';
import type { Geometry } from './geometry';
import type { Placements } from './placements';
import { MOST_PIECES, type Tablebase } from './tablebase';

const MOST_LINES = 8 * MOST_PIECES;

/** Weighs the captures of one placement, as White, against each of the opponent's in turn. */
export class Captures {
  /** Only its cells are kept up to date. */
  readonly board: FastBoard;
  /** By the opponent's spot, a bit for each line along which a lone piece there could be taken. */
  readonly attacks: Int32Array;
  // A line of attack is one of the mover's pieces and a direction.
  private readonly lineStarts = new Int32Array(MOST_LINES);
  private readonly lineSteps = new Int32Array(MOST_LINES);
  private lines = 0;
  /** By place. */
  private readonly blackCells: Int32Array;
  private readonly geometry: Geometry;
  private readonly generator: MoveGenerator;
  private readonly list = new MoveList();
  /** By cell, which of its army's pieces stands there. */
  private readonly pieceOn: Uint8Array;
  // What the mover becomes, by the piece that captures and the place where it ends.
  private readonly armiesAfter: Army[];
  private readonly ranksAfter: Int32Array;
  /** The `serial` for which each of those was worked out. */
  private readonly serials: Int32Array;
  private serial = 0;
  private readonly takesAnyPiece: boolean;

  constructor(private readonly tablebase: Tablebase) {
    const { geometry } = tablebase.armies;
    this.geometry = geometry;
    this.board = new FastBoard(geometry.origin);
    this.board.setUp({ ...geometry.origin, turn: 'white', pieces: new Map() });
    this.takesAnyPiece = geometry.tables.gaits[0]!.prey === geometry.tables.gaits[1]!.prey;
    this.generator = new MoveGenerator(this.board);
    this.attacks = new Int32Array(geometry.spotCount);
    this.blackCells = Int32Array.from(geometry.rows, (_, place) =>
      geometry.cellAt(geometry.opposite(geometry.spotAt(place))),
    );
    this.pieceOn = new Uint8Array(this.board.cells.length);
    this.ranksAfter = new Int32Array(MOST_PIECES * geometry.rows.length);
    this.serials = this.ranksAfter.slice();
    this.armiesAfter = Array.from(this.serials, () => tablebase.armies.withRows([]));
  }

  /** Puts the mover on an empty board, and finds its lines of attack. */
  setUp({ places, pieces }: Placements, rank: Rank): void {
    const { geometry, board } = this;
    this.serial++;
    this.lines = 0;
    board.cells.set(geometry.tables.emptyBoard);
    this.attacks.fill(0);
    for (let piece = 0; piece < pieces; piece++) {
      const place = places[rank * pieces + piece]!;
      const cell = geometry.cellAt(place);
      board.cells[cell] = contentOf(geometry.kingsAt(place));
      this.pieceOn[cell] = piece;
    }
    for (let at = rank * pieces; at < (rank + 1) * pieces; at++)
      this.addLines(geometry.cellAt(places[at]!), geometry.kingsAt(places[at]!));
  }

  /** The merit of the best capture, or `NO_MERIT`. `attacked` joins the `attacks` on the opponent's pieces. */
  best(mover: Placements, rank: Rank, waiting: Placements, against: Rank, attacked: number): Merit {
    const { board, blackCells, list } = this;
    const { places, pieces } = waiting;
    if (pieces === 1 && this.takesAnyPiece) return meritOf(NO_MOVE);
    for (let piece = 0; piece < pieces; piece++) {
      const place = places[against * pieces + piece]!;
      board.cells[blackCells[place]!] = contentOf(BLACK_SIDE + this.geometry.kingsAt(place));
      this.pieceOn[blackCells[place]!] = piece;
    }
    if (!this.listAlong(attacked)) board.load(list, legalMoves(gridOf(board.position())));
    for (let at = against * pieces; at < (against + 1) * pieces; at++)
      board.cells[blackCells[places[at]!]!] = FREE;
    return this.bestListed(mover, rank, waiting, against);
  }

  private addLines(from: Cell, kings: number): void {
    const { geometry } = this;
    const { cells } = this.board;
    const { hops, flies } = geometry.tables.gaits[kings]!;
    for (let way = 0; way < hops.length; way++) {
      const step = hops[way]!;
      for (
        let over = from + step;
        cells[over] === FREE && cells[over + step] === FREE;
        over += step
      ) {
        this.attacks[geometry.opposingSpot(over)]! |= 1 << this.lines;
        if (!flies) break;
      }
      this.lineStarts[this.lines] = from;
      this.lineSteps[this.lines++] = step;
    }
  }

  private listAlong(attacked: number): boolean {
    const { generator, list, lineStarts, lineSteps } = this;
    list.clear();
    for (let bits = attacked; bits !== 0; bits = withoutLowest(bits)) {
      // Lines that are a word apart share a bit.
      for (let line = lowestCell(0, bits); line < this.lines; line += WORD_BITS)
        if (!generator.addCapturesAlong(list, lineStarts[line]!, lineSteps[line]!)) return false;
    }
    return true;
  }

  private bestListed(mover: Placements, rank: Rank, waiting: Placements, against: Rank): Merit {
    const { tablebase, pieceOn, list } = this;
    const { hops, records, moves } = list;
    let best = NO_MERIT;
    // Routes over the same victims come together, and leave the same army.
    let lastTaken = 0;
    let left = waiting.army;
    let leftRank = 0;
    for (let index = 0; index < list.count; index++) {
      const record = records[index]!;
      if (hops[record] === waiting.pieces) return meritOf(NO_MOVE);
      let taken = 0;
      for (let hop = record + hops[record]!; hop > record; hop--)
        taken |= 1 << pieceOn[firstOf(hops[hop]!)]!;
      if (taken !== lastTaken) {
        left = waiting.without(against, (lastTaken = taken));
        leftRank = tablebase.armies.rank;
      }
      const after = this.noteMove(mover, rank, moves[index]!);
      const codes = tablebase.half(left, this.armiesAfter[after]!)!;
      best = Math.max(best, meritOf(codes[this.ranksAfter[after]! * left.size + leftRank]!));
    }
    return best;
  }

  /** Returns where `armiesAfter` and `ranksAfter` have the mover after this move. */
  private noteMove(mover: Placements, rank: Rank, move: number): number {
    const from = firstOf(move);
    const piece = this.pieceOn[from]!;
    const place = this.geometry.placeOn(secondOf(move), this.board.kingsOn(from) + flagOf(move));
    const at = place * MOST_PIECES + piece;
    if (this.serials[at] !== this.serial) {
      this.serials[at] = this.serial;
      this.armiesAfter[at] = mover.moved(rank, piece, place);
      this.ranksAfter[at] = this.tablebase.armies.rank;
    }
    return at;
  }
}
