import type { Task } from '../tasks/task';
import type { Memory } from './memory';

/** A record is a label to sort by, then two numbers that travel with it. */
export const RECORD_LENGTH = 3;

/** The buckets of a wider digit would not stay in the processor's cache. */
const WIDEST_DIGIT = 13;
const NARROWEST_DIGIT = 4;
const RECORDS_PER_SLICE = 32_768;
const FIRST_ROOM = 1024;
/** Up to this many cells a list grows fourfold, to save copies. Past it, by a quarter, to save memory. */
const SMALL = 2 ** 18;

/** Does a quick pass over the records in `length` cells, with pauses if they are many. */
export function* inSlices(
  length: number,
  pass: (from: number, to: number) => void,
  recordsPerSlice = RECORDS_PER_SLICE,
): Task<void> {
  const step = recordsPerSlice * RECORD_LENGTH;
  for (let from = 0; from < length; from += step) {
    if (from > 0) yield;
    pass(from, Math.min(length, from + step));
  }
}

/** Collects records and sorts them by radix, which misses the cache far less than a hash table. */
export class Records {
  cells: Int32Array = new Int32Array(0);
  /** The cells in use. */
  length = 0;
  private buckets: Int32Array = new Int32Array(0);

  constructor(private readonly memory: Memory) {}

  add(label: number, first: number, second: number): void {
    const at = this.length;
    const cells = this.roomFor(1);
    cells[at] = label;
    cells[at + 1] = first;
    cells[at + 2] = second;
    this.length = at + RECORD_LENGTH;
  }

  /** The cells, with room for this many more records. */
  roomFor(records: number): Int32Array {
    while (this.length + records * RECORD_LENGTH > this.cells.length) this.grow();
    return this.cells;
  }

  /** Hands over all the records, in the order of the lowest `labelBits` of their labels. */
  *takeSorted(labelBits: number): Task<Int32Array> {
    const { length, memory } = this;
    const sorted = memory.array(Int32Array, length);
    // A short list would spend its time on empty buckets.
    const widest = Math.min(WIDEST_DIGIT, Math.max(NARROWEST_DIGIT, Math.floor(Math.log2(length))));
    const digitBits = Math.ceil(labelBits / Math.ceil(labelBits / widest));
    this.buckets = memory.atLeast(this.buckets, 1 << digitBits);
    const buckets = this.buckets.subarray(0, 1 << digitBits);
    let source = this.cells;
    for (let shift = 0; shift < labelBits; shift += digitBits) {
      const cells = source;
      const out = cells === sorted ? this.cells : sorted;
      buckets.fill(0);
      yield* inSlices(length, (from, to) => countDigits(cells, from, to, shift, buckets));
      countsToPlaces(buckets);
      yield* inSlices(length, (from, to) => deal(cells, from, to, shift, buckets, out));
      source = out;
    }
    if (source !== sorted) sorted.set(source.subarray(0, length));
    this.length = 0;
    return sorted;
  }

  private grow(): void {
    const { length } = this.cells;
    const room = length + Math.max(Math.min(3 * length + FIRST_ROOM, SMALL), Math.ceil(length / 4));
    this.cells = this.memory.grown(this.cells, room);
  }
}

function countDigits(
  cells: Int32Array,
  from: number,
  to: number,
  shift: number,
  counts: Int32Array,
): void {
  const mask = counts.length - 1;
  for (let at = from; at < to; at += RECORD_LENGTH) counts[(cells[at]! >>> shift) & mask]!++;
}

function countsToPlaces(buckets: Int32Array): void {
  for (let digit = 0, place = 0; digit < buckets.length; digit++) {
    const count = buckets[digit]!;
    buckets[digit] = place;
    place += RECORD_LENGTH * count;
  }
}

function deal(
  cells: Int32Array,
  from: number,
  to: number,
  shift: number,
  places: Int32Array,
  out: Int32Array,
): void {
  const mask = places.length - 1;
  for (let at = from; at < to; at += RECORD_LENGTH) {
    const label = cells[at]!;
    const first = cells[at + 1]!;
    const second = cells[at + 2]!;
    const digit = (label >>> shift) & mask;
    const place = places[digit]!;
    places[digit] = place + RECORD_LENGTH;
    out[place] = label;
    out[place + 1] = first;
    out[place + 2] = second;
  }
}
