import { colourOf, isKing, type Colour } from '../board/piece';
import type { Position } from '../board/position';
import { rowOf } from '../board/square';
import type { Geometry, Place, RelativeRow } from './geometry';

/** The number of one of an army's placements. */
export type Rank = number;

function binomial(n: number, k: number): number {
  let ways = 1;
  for (let i = 0; i < k; i++) ways = (ways * (n - i)) / (i + 1);
  return Math.abs(ways);
}

/**
 * One side's kings, and the row of each of its men. A man that steps forward makes another army,
 * so tables are small, and a position needs none in which its men stand further back.
 */
export class Army {
  readonly name: string;
  readonly kings: number;
  /** Its placements, counting those in which a king shares a man's square. */
  readonly size: number;
  /** The steps that its men have left until all are kings. */
  readonly distance: number;
  /** What the last piece adds to a rank, by its place from `firstPlace`. */
  readonly terms: Int32Array;
  readonly firstPlace: Place;
  /** With one more piece, by its row. */
  readonly larger: (Army | undefined)[];
  /** The placements of the pieces before the last one's row. */
  private readonly stride: number;

  /** `rows` ascend, and `smaller` has all but the last. */
  constructor(
    readonly id: number,
    readonly rows: readonly RelativeRow[],
    { rowStarts, kingRow }: Geometry,
    smaller?: Army,
  ) {
    const row = rows.at(-1) ?? 0;
    const inRow = rows.filter((other) => other === row).length;
    const width = rowStarts[row + 1]! - rowStarts[row]!;
    this.name = rows.map((own) => (own === kingRow ? 'K' : own + 1)).join('.');
    this.kings = row === kingRow ? inRow : 0;
    this.stride = (inRow > 1 ? smaller?.stride : smaller?.size) ?? 1;
    this.size = this.stride * binomial(width, inRow);
    this.distance = rows.reduce((total, own) => total + kingRow - own, 0);
    this.firstPlace = rowStarts[row]!;
    this.terms = new Int32Array(width).map((_, offset) => this.stride * binomial(offset, inRow));
    this.larger = Array.from({ length: kingRow + 1 }, () => undefined);
  }
}

/** Makes each army of a board once, and finds the army and rank of a placement. */
export class Armies {
  /** The rank that `locate` last found. */
  rank: Rank = 0;
  private readonly none: Army;
  private count = 0;

  constructor(readonly geometry: Geometry) {
    this.none = new Army(this.count++, [], geometry);
  }

  withRows(rows: readonly RelativeRow[]): Army {
    return rows.toSorted((a, b) => a - b).reduce((army, row) => this.joined(army, row), this.none);
  }

  /** The rows of one side's pieces, from the rearmost. */
  rowsIn({ pieces, size }: Position, colour: Colour): RelativeRow[] {
    return [...pieces]
      .filter(([, piece]) => colourOf(piece) === colour)
      .map(([square, piece]) =>
        isKing(piece) ? size : colour === 'white' ? rowOf(square) - 1 : size - rowOf(square),
      )
      .sort((a, b) => a - b);
  }

  /** Sorts the first `count` places, returns their army, and leaves their rank in `rank`. */
  locate(places: Int32Array, count: number): Army {
    for (let i = 1; i < count; i++) {
      const place = places[i]!;
      let j = i;
      for (; j > 0 && places[j - 1]! > place; j--) places[j] = places[j - 1]!;
      places[j] = place;
    }
    const { rows } = this.geometry;
    let army = this.none;
    let rank = 0;
    for (let i = 0; i < count; i++) {
      const place = places[i]!;
      army = this.joined(army, rows[place]!);
      rank += army.terms[place - army.firstPlace]!;
    }
    this.rank = rank;
    return army;
  }

  private joined(army: Army, row: RelativeRow): Army {
    return (army.larger[row] ??= new Army(this.count++, [...army.rows, row], this.geometry, army));
  }
}
