import { BLOCKED, FREE } from '../lookahead/move-tables';
import type { Task } from '../tasks/task';
import type { Armies, Army, Rank } from './army';
import type { Geometry, Place } from './geometry';

/** In the first place of a rank that has two pieces on one square. */
const IMPOSSIBLE = -1;
const PLACEMENTS_PER_PAUSE = 2048;

export const BYTES_PER_SHIFT = 7;

/** A little over the mean number of an army's shifts, on an empty board. */
export function likelyShifts({ tables, stepClimbs }: Geometry, { kings, rows }: Army): number {
  const { flies, steps } = tables.gaits[1]!;
  const isStraight = stepClimbs.includes(0);
  const ofKing = flies ? (isStraight ? 2 : 4 / 3) * tables.size : steps.length;
  return kings * ofKing + (isStraight ? 2 * (rows.length - kings) : 0);
}

/**
 * Every placement of an army, with its shifts: the steps that leave it the same army, which are a
 * king's and a man's sideways. Each can be undone, so they also say where a placement came from.
 */
export class Placements {
  readonly pieces: number;
  /** Those of a rank start at `rank * pieces`, and ascend. */
  readonly places: Int16Array;
  /** Where each rank's shifts start, and where the last one's end. */
  readonly starts: Int32Array;
  // For each shift, ray by ray.
  readonly targets: Int32Array;
  /** The spot that it reaches, as the opponent sees it. */
  readonly landings: Uint16Array;
  /** The shifts that an opponent on that spot prevents: this one, and the rest of its ray. */
  readonly shadows: Uint8Array;
  private readonly scratch: Int32Array;

  /** They are empty until `list` has run. */
  constructor(
    private readonly armies: Armies,
    readonly army: Army,
  ) {
    const room = Math.ceil(army.size * likelyShifts(armies.geometry, army));
    this.pieces = army.rows.length;
    this.places = new Int16Array(army.size * this.pieces).fill(IMPOSSIBLE);
    this.starts = new Int32Array(army.size + 1);
    this.targets = new Int32Array(room);
    this.landings = new Uint16Array(room);
    this.shadows = new Uint8Array(room);
    this.scratch = new Int32Array(this.pieces);
  }

  *list(): Task<void> {
    const cells = this.armies.geometry.tables.emptyBoard.slice();
    this.placeFrom(0, new Int32Array(this.pieces));
    for (let rank = 0; rank < this.army.size; rank++) {
      this.starts[rank + 1] = this.isPossible(rank)
        ? this.listShifts(rank, cells)
        : this.starts[rank]!;
      if (rank % PLACEMENTS_PER_PAUSE === 0) yield;
    }
  }

  isPossible(rank: Rank): boolean {
    return this.places[rank * this.pieces] !== IMPOSSIBLE;
  }

  /** The army once a piece has gone to another place. As in `locate`, `armies` has the rank. */
  moved(rank: Rank, piece: number, to: Place): Army {
    const { scratch, places, pieces } = this;
    for (let i = 0; i < pieces; i++) scratch[i] = places[rank * pieces + i]!;
    scratch[piece] = to;
    return this.armies.locate(scratch, pieces);
  }

  /** Likewise, without the pieces whose bits are set. */
  without(rank: Rank, taken: number): Army {
    const { scratch, places, pieces } = this;
    let left = 0;
    for (let i = 0; i < pieces; i++)
      if ((taken & (1 << i)) === 0) scratch[left++] = places[rank * pieces + i]!;
    return this.armies.locate(scratch, left);
  }

  /** What a symmetry of the board makes of each rank. */
  imagesUnder(symmetry: Int32Array): Int32Array {
    const { scratch, places, pieces, armies } = this;
    return new Int32Array(this.army.size).map((_, rank) => {
      if (!this.isPossible(rank)) return rank;
      for (let i = 0; i < pieces; i++) scratch[i] = symmetry[places[rank * pieces + i]!]!;
      armies.locate(scratch, pieces);
      return armies.rank;
    });
  }

  private placeFrom(piece: number, chosen: Int32Array): void {
    const { armies, pieces } = this;
    if (piece === pieces) {
      armies.locate(chosen, pieces);
      return this.places.set(chosen, armies.rank * pieces);
    }
    const { rowStarts, spotCount } = armies.geometry;
    const row = this.army.rows[piece]!;
    const first = Math.max(rowStarts[row]!, piece > 0 ? chosen[piece - 1]! + 1 : 0);
    for (let place = first; place < rowStarts[row + 1]!; place++) {
      const sharer = chosen.indexOf(place - spotCount);
      chosen[piece] = place;
      if (sharer < 0 || sharer >= piece) this.placeFrom(piece + 1, chosen);
    }
  }

  /** Returns where they end. */
  private listShifts(rank: Rank, cells: Uint8Array): number {
    const { armies, places, pieces } = this;
    const { geometry } = armies;
    const cellOf = (piece: number): number => geometry.cellAt(places[rank * pieces + piece]!);
    let end = this.starts[rank]!;
    for (let piece = 0; piece < pieces; piece++) cells[cellOf(piece)] = BLOCKED;
    for (let piece = 0; piece < pieces; piece++) {
      const kings = geometry.kingsAt(places[rank * pieces + piece]!);
      const { steps, flies, crownedAtEnd } = geometry.tables.gaits[kings]!;
      for (const step of steps) {
        const ray = end;
        for (let to = cellOf(piece) + step; cells[to] === FREE; to += step) {
          const place = geometry.placeOn(to, kings + crownedAtEnd[to]!);
          if (geometry.rows[place] !== this.army.rows[piece]) break;
          this.moved(rank, piece, place);
          this.targets[end] = armies.rank;
          this.landings[end++] = geometry.opposingSpot(to);
          if (!flies) break;
        }
        for (let shift = ray; shift < end; shift++) this.shadows[shift] = end - shift;
      }
    }
    for (let piece = 0; piece < pieces; piece++) cells[cellOf(piece)] = FREE;
    return end;
  }
}
