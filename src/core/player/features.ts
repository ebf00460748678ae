import type { Position } from '../board/position';
import { distance } from '../board/square';
import { FastBoard, lowestCell, SETS_PER_WORD, withoutLowest } from '../lookahead/fast-board';
import { BLACK_SIDE, FREE, WHITE_SIDE } from '../lookahead/move-tables';
import type { Cell } from '../lookahead/numbering';
import { layoutFor, MOST, type Layout } from './layout';

/** With more pieces than this, no king is hunted. */
const ENDGAME_PIECES = 10;

const clamp = (value: number, most: number): number => Math.max(-most, Math.min(most, value));

/**
 * Describes the position on a board as a list of weights' numbers. Each side is seen from its own
 * edge, so one table serves both. It follows the board by the men that changed since it last looked.
 */
export class Features {
  readonly board: FastBoard;
  readonly layout: Layout;
  /** For White and then Black: a weight for each pattern, and then the side's other weights. */
  readonly lists: readonly [Int32Array, Int32Array];
  readonly lengths = new Int32Array(2);
  /** Each side's men as they were last seen, a word at a time. */
  private readonly seen: Int32Array;
  /** How far each side's men lean to one wing. */
  private readonly leans = new Int32Array(2);
  private menRows = 0;
  private kingRows = 0;

  constructor(position: Position) {
    this.board = new FastBoard(position);
    const { numbering } = this.board.tables;
    this.layout = layoutFor(position.size, numbering);
    const list = (): Int32Array => {
      const own = new Int32Array(this.layout.patterns.length + 3 + 3 * numbering.squares.length);
      own.set(this.layout.patterns);
      return own;
    };
    this.lists = [list(), list()];
    this.seen = new Int32Array(2 * numbering.endWord);
  }

  /** From 1 at the start of a game to 0 on an empty board. Each weight has a value for both ends. */
  stage(): number {
    const { counts } = this.board;
    return Math.min(1, (counts[WHITE_SIDE]! + counts[BLACK_SIDE]!) / this.layout.men);
  }

  /** Brings `lists` up to date. */
  look(): void {
    const { board, seen } = this;
    const { firstWord, endWord } = board.tables.numbering;
    for (let word = firstWord; word < endWord; word++) {
      for (let colour = 0; colour < 2; colour++) {
        const men = board.sets[word * SETS_PER_WORD + colour * BLACK_SIDE]!;
        for (let bits = men ^ seen[2 * word + colour]!; bits !== 0; bits = withoutLowest(bits))
          this.count(lowestCell(word, bits), colour, men & bits & -bits ? 1 : -1);
        seen[2 * word + colour] = men;
      }
    }
    this.kingRows = 0;
    this.describe(0);
    this.describe(1);
    this.addCensus();
  }

  private count(cell: Cell, colour: number, change: number): void {
    const { columns, rows, places, starts } = this.layout;
    const { lists } = this;
    for (let at = starts[cell]!; at < starts[cell + 1]!; at += 3) {
      const viewer = places[at]!;
      const digit = viewer === colour ? change : 2 * change;
      lists[viewer]![places[at + 1]!]! += digit * places[at + 2]!;
    }
    this.leans[colour]! += change * columns[cell]!;
    this.menRows += rows[cell]!;
  }

  private describe(colour: number): void {
    const { board, layout } = this;
    const { counts, sets } = board;
    const own = colour * BLACK_SIDE;
    const other = own ^ BLACK_SIDE;
    const list = this.lists[colour]!;
    let length = layout.patterns.length;
    const lean = colour === 0 ? this.leans[0]! : -this.leans[1]!;
    list[length++] = layout.lean + MOST.lean + clamp(lean >> 1, MOST.lean);
    const kings = Math.min(MOST.kings, counts[own + 1]!);
    const theirs = Math.min(MOST.kings, counts[other + 1]!);
    const lead = MOST.lead + clamp(counts[own]! - counts[other]!, MOST.lead);
    list[length++] = layout.lead + (lead * (MOST.kings + 1) + kings) * (MOST.kings + 1) + theirs;
    if (kings > 0) {
      const { firstWord, endWord } = board.tables.numbering;
      for (let word = firstWord; word < endWord; word++)
        for (let bits = sets[word * SETS_PER_WORD + own + 1]!; bits; bits = withoutLowest(bits))
          length = this.addKing(list, length, lowestCell(word, bits), colour);
    }
    this.lengths[colour] = length;
  }

  private addKing(list: Int32Array, length: number, cell: Cell, colour: number): number {
    const { board, layout } = this;
    const { cells, tables } = board;
    const { steps, flies } = tables.gaits[1]!;
    let room = 0;
    for (let way = 0; way < steps.length; way++) {
      for (let to = cell + steps[way]!; cells[to] === FREE; to += steps[way]!) {
        room++;
        if (!flies) break;
      }
    }
    this.kingRows += layout.rows[cell]!;
    list[length++] = layout.kingPlace + layout.numbers[2 * cell + colour]!;
    list[length++] = layout.kingRoom + room;
    const own = board.countOf(colour * BLACK_SIDE);
    const other = board.countOf((1 - colour) * BLACK_SIDE);
    if (!flies && own + other <= ENDGAME_PIECES)
      list[length++] =
        layout.kingReach + 3 * this.distanceToFoe(cell, colour) + Math.sign(own - other) + 1;
    return length;
  }

  private distanceToFoe(cell: Cell, colour: number): number {
    const { sets, tables } = this.board;
    const { numbering } = tables;
    const from = numbering.squareOf(cell);
    let nearest = tables.size - 1;
    for (let word = numbering.firstWord; word < numbering.endWord; word++) {
      const men = word * SETS_PER_WORD + (1 - colour) * BLACK_SIDE;
      for (let bits = sets[men]! | sets[men + 1]!; bits; bits = withoutLowest(bits))
        nearest = Math.min(nearest, distance(from, numbering.squareOf(lowestCell(word, bits))));
    }
    return nearest;
  }

  /** The mover's list ends with what each side has, and with who has the opposition. */
  private addCensus(): void {
    const { counts, side } = this.board;
    const army = (own: number): number =>
      Math.min(MOST.men, counts[own]!) * (MOST.kings + 1) + Math.min(MOST.kings, counts[own + 1]!);
    const armies = army(side) * (MOST.men + 1) * (MOST.kings + 1) + army(side ^ BLACK_SIDE);
    const isEvenCount = (this.board.countOf(WHITE_SIDE) + this.board.countOf(BLACK_SIDE)) % 2 === 0;
    const opposition = isEvenCount ? (this.menRows + this.kingRows) & 1 : 0;
    const mover = side / BLACK_SIDE;
    this.lists[mover]![this.lengths[mover]!++] = this.layout.census + 2 * armies + opposition;
  }
}
