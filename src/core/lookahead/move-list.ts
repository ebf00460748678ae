import type { Cell } from './numbering';

const CELL_BITS = 13;
const CELL_MASK = (1 << CELL_BITS) - 1;
export const ENDS_BITS = 2 * CELL_BITS;

/**
 * Two cells and a flag in one number. A move is its start, its end, and whether it crowns. A hop is
 * its victim, its landing, and whether the victim is a king.
 */
export type Packed = number;

export const pack = (first: Cell, second: Cell, flag: number): Packed =>
  first | (second << CELL_BITS) | (flag << ENDS_BITS);
export const firstOf = (packed: Packed): Cell => packed & CELL_MASK;
export const secondOf = (packed: Packed): Cell => (packed >> CELL_BITS) & CELL_MASK;
export const endsOf = (packed: Packed): Packed => packed & ((1 << ENDS_BITS) - 1);
export const flagOf = (packed: Packed): number => packed >> ENDS_BITS;

/** A piece that comes back to its square uncrowned might as well not have moved. */
const displacementOf = (move: Packed): number =>
  firstOf(move) === secondOf(move) && !flagOf(move) ? 0 : move;

/** The moves of one position. A list is filled again and again, so a search allocates nothing. */
export class MoveList {
  count = 0;
  /** A position's moves all capture, or none does. */
  captures = false;
  moves = new Int32Array(16);
  /** For each capture, where `hops` holds the number of its hops, followed by them. */
  readonly records: number[] = [0];
  readonly hops: Packed[] = [0];
  private hopsEnd = 0;

  clear(): void {
    this.count = 0;
    this.hopsEnd = 0;
    this.captures = false;
  }

  /** Makes room for this many more moves. */
  reserve(more: number): void {
    const old = this.moves;
    if (this.count + more <= old.length) return;
    this.moves = new Int32Array(2 * (this.count + more));
    this.moves.set(old);
  }

  add(move: Packed, route: ArrayLike<Packed>, length: number): void {
    const { hops } = this;
    let end = this.hopsEnd;
    this.reserve(1);
    this.captures = length > 0;
    this.moves[this.count] = move;
    this.records[this.count++] = end;
    hops[end++] = length;
    for (let i = 0; i < length; i++) hops[end++] = route[i]!;
    this.hopsEnd = end;
  }

  hopCount(index: number): number {
    return this.captures ? this.hops[this.records[index]!]! : 0;
  }

  swap(a: number, b: number): void {
    const { moves, records } = this;
    const move = moves[a]!;
    moves[a] = moves[b]!;
    moves[b] = move;
    if (!this.captures) return;
    const record = records[a]!;
    records[a] = records[b]!;
    records[b] = record;
  }

  /** Keeps one of the captures that leave the same position. */
  mergeOutcomes(): void {
    for (let later = this.count - 1; later > 0; later--) {
      let earlier = 0;
      while (earlier < later && !this.sameOutcome(earlier, later)) earlier++;
      if (earlier < later) this.swap(later, --this.count);
    }
  }

  private sameOutcome(a: number, b: number): boolean {
    const { moves, records, hops } = this;
    if (displacementOf(moves[a]!) !== displacementOf(moves[b]!)) return false;
    const length = this.hopCount(a);
    if (length !== this.hopCount(b)) return false;
    for (let i = 1; i <= length; i++) {
      const victim = firstOf(hops[records[a]! + i]!);
      let j = length;
      while (j > 0 && firstOf(hops[records[b]! + j]!) !== victim) j--;
      if (j === 0) return false;
    }
    return true;
  }
}
