import { lowestCell, SETS_PER_WORD, withoutLowest, type FastBoard } from '../lookahead/fast-board';
import { BLACK_SIDE, WHITE_SIDE } from '../lookahead/move-tables';
import type { Armies, Army } from './army';
import { NO_MOVE, type Code, type Codes } from './code';

/**
 * The two armies of a table. It lists the positions with the first to move, then, unless they are
 * alike, those with the second. Each half goes by the waiting army's rank, then by the mover's.
 */
export type Balance = readonly [Army, Army];

export const balanceOf = (a: Army, b: Army): Balance => (a.name <= b.name ? [a, b] : [b, a]);

export const piecesIn = ([a, b]: Balance): number => a.rows.length + b.rows.length;

export const lengthOf = ([a, b]: Balance): number => a.size * b.size * (a === b ? 1 : 2);

/** No table of more would fit in memory on a board that is played on. */
export const MOST_PIECES = 8;

/** The tables at hand for one board. */
export class Tablebase {
  /** By the ids of the mover and of the waiting army. */
  private readonly halves: (Codes | undefined)[][] = [];
  private readonly places = new Int32Array(MOST_PIECES);
  private mostPieces = 0;

  constructor(readonly armies: Armies) {}

  add([first, second]: Balance, codes: Codes): void {
    const half = first.size * second.size;
    (this.halves[first.id] ??= [])[second.id] = codes.subarray(0, half);
    (this.halves[second.id] ??= [])[first.id] = codes.subarray(codes.length - half);
    this.mostPieces = Math.max(this.mostPieces, piecesIn([first, second]));
  }

  remove([first, second]: Balance): void {
    this.halves[first.id]![second.id] = this.halves[second.id]![first.id] = undefined;
  }

  half(mover: Army, waiting: Army): Codes | undefined {
    return this.halves[mover.id]?.[waiting.id];
  }

  /** Nothing, where no table has the position. */
  probe(board: FastBoard): Code | undefined {
    const own = board.countOf(board.side);
    if (own === 0) return NO_MOVE;
    if (own + board.countOf(board.side ^ BLACK_SIDE) > this.mostPieces) return undefined;
    const mover = this.locate(board, board.side);
    const { rank } = this.armies;
    const waiting = this.locate(board, board.side ^ BLACK_SIDE);
    return this.half(mover, waiting)?.[this.armies.rank * mover.size + rank];
  }

  private locate({ sets, tables }: FastBoard, side: number): Army {
    const { geometry } = this.armies;
    const { firstWord, endWord } = tables.numbering;
    let count = 0;
    for (let kings = 0; kings <= 1; kings++) {
      for (let word = firstWord; word < endWord; word++) {
        for (
          let bits = sets[word * SETS_PER_WORD + side + kings]!;
          bits;
          bits = withoutLowest(bits)
        ) {
          const spot = geometry.spots[lowestCell(word, bits)]!;
          const own = side === WHITE_SIDE ? spot : geometry.opposite(spot);
          this.places[count++] = own + kings * geometry.spotCount;
        }
      }
    }
    return this.armies.locate(this.places, count);
  }
}
