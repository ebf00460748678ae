import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { rowOf, type Square } from '../board/square';
import { tablesFor, type MoveTables } from '../lookahead/move-tables';
import { INNER, type Cell } from '../lookahead/numbering';
import { gridOf } from '../rules/grid';
import { captureDirections, stepsFrom } from '../rules/hops';

/**
 * A square as its piece's owner sees it, counted row by row from that player's side. Both colours
 * then look alike, and one table serves either.
 */
export type Spot = number;

/** A man's spot, or a king's plus the number of spots. */
export type Place = number;

/** A man's row, from 0 at home. Kings, wherever they stand, count as the row after the last. */
export type RelativeRow = number;

/** The board as the ending tables number it. It serves every position that can follow `origin`. */
export class Geometry {
  readonly name: string;
  readonly tables: MoveTables;
  readonly spotCount: number;
  readonly kingRow: RelativeRow;
  /** By spot, for White. */
  private readonly cells: Int32Array;
  /** By cell, for White. */
  readonly spots: Int32Array;
  /** By place. */
  readonly rows: Uint8Array;
  /** The first place of each row, and the end of the last. */
  readonly rowStarts: readonly Place[];
  /** The rows that a man can gain by a step, and by a hop. */
  readonly stepClimbs: readonly number[];
  readonly hopClimbs: readonly number[];
  /** The one draw that needs no history. */
  readonly drawsOneEach: boolean;

  constructor(readonly origin: Position) {
    const { rules, size } = origin;
    this.tables = tablesFor(origin);
    const { numbering } = this.tables;
    const squares = numbering.squares.toSorted((a, b) => rowOf(a) - rowOf(b) || a - b);
    this.name = `${rules} ${size} ${numbering.ground}`;
    this.spotCount = squares.length;
    this.kingRow = size;
    this.cells = Int32Array.from(squares, (square) => numbering.cellOf(square));
    this.spots = new Int32Array(numbering.cellCount);
    this.cells.forEach((cell, spot) => (this.spots[cell] = spot));
    this.rows = Uint8Array.from([
      ...squares.map((at) => rowOf(at) - 1),
      ...squares.map(() => size),
    ]);
    const starts = Array.from({ length: size + 1 }, (_, row) => this.rows.indexOf(row));
    this.rowStarts = [...starts, this.rows.length];

    const grid = gridOf({ rules, size, turn: 'white', pieces: new Map() });
    const climbTo = (square: Square): number => rowOf(square) - rowOf(INNER);
    this.stepClimbs = [...new Set(stepsFrom(grid, INNER, false).map(climbTo))];
    this.hopClimbs = [
      ...new Set(captureDirections(grid, false).map((way) => 2 * climbTo(INNER + way))),
    ];
    this.drawsOneEach = RULE_SETS[rules].limits.some(({ during }) => during === 'one-piece-each');
  }

  /** 1 for a king, and 0 for a man. */
  kingsAt(place: Place): number {
    return place < this.spotCount ? 0 : 1;
  }

  spotAt(place: Place): Spot {
    return place < this.spotCount ? place : place - this.spotCount;
  }

  /** The same square, seen by the other player. */
  opposite(spot: Spot): Spot {
    return this.spotCount - 1 - spot;
  }

  /** Of a white piece. */
  cellAt(place: Place): Cell {
    return this.cells[this.spotAt(place)]!;
  }

  /** Of a white piece. */
  placeOn(cell: Cell, kings: number): Place {
    return this.spots[cell]! + kings * this.spotCount;
  }
}
