import type { Task } from '../tasks/task';
import { endsOf, ENDS_BITS, type Packed } from './move-list';

/** Every value lies between this and its negative, so that two fit in a word. */
export const WIN = 32_000;

export const NO_MOVE: Packed = 0;

/** An entry is the two halves of a key, a depth with a move, and two bounds. */
const ENTRY = 4;
const DEPTH_AND_MOVE = 2;
const BOUNDS = 3;
/** A position has an entry for each depth. They share a bucket, which is a line of the cache. */
const BUCKET = 4 * ENTRY;

const FIRST_BUCKETS = 128;
const GROWTH = 4;
const WORDS_PER_PAUSE = 1 << 13;

export interface Keyed {
  readonly keyLow: number;
  readonly keyHigh: number;
}

const lowerOf = (bounds: number): number => bounds >> 16;
const upperOf = (bounds: number): number => (bounds << 16) >> 16;
/** Depths are kept one higher, so that an empty entry is the shallowest. */
const depthOf = (depthAndMove: number): number => (depthAndMove >>> ENDS_BITS) - 1;
const bucketOf = (words: Int32Array, keyLow: number): number =>
  Math.imul(keyLow, BUCKET) & (words.length - 1);

/** Bounds on positions' values, and their best moves. It starts small, since most searches are. */
export class ScoreTable {
  // What `look` found.
  lower = -WIN;
  upper = WIN;
  /** Only its ends. */
  move = NO_MOVE;
  private words = new Int32Array(FIRST_BUCKETS * BUCKET);
  private added = 0;

  /** Unless it `isExact`, what holds at one depth also stands in for shallower ones. */
  constructor(
    private readonly isExact: boolean,
    private readonly mostBytes: number,
  ) {}

  look({ keyLow, keyHigh }: Keyed, depth: number): void {
    const { words } = this;
    const first = bucketOf(words, keyLow);
    let deepest = -1;
    this.lower = -WIN;
    this.upper = WIN;
    this.move = NO_MOVE;
    for (let at = first; at < first + BUCKET; at += ENTRY) {
      if (words[at] !== keyLow || words[at + 1] !== keyHigh) continue;
      const known = depthOf(words[at + DEPTH_AND_MOVE]!);
      const move = endsOf(words[at + DEPTH_AND_MOVE]!);
      const lower = lowerOf(words[at + BOUNDS]!);
      const upper = upperOf(words[at + BOUNDS]!);
      // A forced end is still forced when there is more depth to spare.
      const isForced = lower === WIN || upper === -WIN;
      if (known === depth || (known < depth ? isForced : !this.isExact)) {
        this.lower = Math.max(this.lower, lower);
        this.upper = Math.min(this.upper, upper);
      }
      if (known > deepest && move !== NO_MOVE) {
        deepest = known;
        this.move = move;
      }
    }
  }

  /** It takes the place of the bucket's shallowest entry, which was the cheapest to find. */
  store(key: Keyed, depth: number, lower: number, upper: number, move: Packed): void {
    const { words } = this;
    const first = bucketOf(words, key.keyLow);
    let place = first;
    let shallowest = Infinity;
    for (let at = first; at < first + BUCKET; at += ENTRY) {
      const known = depthOf(words[at + DEPTH_AND_MOVE]!);
      if (known === depth && words[at] === key.keyLow && words[at + 1] === key.keyHigh) {
        const bounds = words[at + BOUNDS]!;
        if (lower <= upperOf(bounds)) upper = Math.min(upper, upperOf(bounds));
        if (upper >= lowerOf(bounds)) lower = Math.max(lower, lowerOf(bounds));
        if (move === NO_MOVE) move = words[at + DEPTH_AND_MOVE]!;
        place = at;
        this.added--;
        break;
      }
      if (known < shallowest) {
        shallowest = known;
        place = at;
      }
    }
    this.added++;
    words[place] = key.keyLow;
    words[place + 1] = key.keyHigh;
    words[place + DEPTH_AND_MOVE] = ((depth + 1) << ENDS_BITS) | endsOf(move);
    words[place + BOUNDS] = (lower << 16) | (upper & 0xffff);
  }

  /** Moves to a larger array once this one is half full. */
  *makeRoom(): Task<void> {
    const old = this.words;
    if (2 * ENTRY * this.added < old.length || GROWTH * old.byteLength > this.mostBytes) return;
    const words = new Int32Array(GROWTH * old.length);
    for (let at = 0; at < old.length; at += ENTRY) {
      if (at % WORDS_PER_PAUSE === 0) yield;
      if (old[at + DEPTH_AND_MOVE] === 0) continue;
      // The entries of a new bucket all come from one old bucket, so each can keep its place in it.
      const place = bucketOf(words, old[at]!) + (at % BUCKET);
      for (let i = 0; i < ENTRY; i++) words[place + i] = old[at + i]!;
    }
    this.words = words;
  }
}
