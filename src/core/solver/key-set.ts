import type { Memory } from './memory';

const MIX = 0x9e3779b1;

/** Numbers the distinct keys of one layer as they arrive. Whole keys are compared, never hashes. */
export class KeySet {
  /** The keys, one after another. */
  keys: Int32Array = new Int32Array(0);
  count = 0;
  /** Pairs of a key's first word and its number plus one. Only what `shift` reaches is in use. */
  private slots: Int32Array = new Int32Array(0);
  private shift = 32;
  private capacity = 0;

  constructor(
    private readonly words: number,
    private readonly memory: Memory,
  ) {}

  /** Empties the set. A table no larger than it need be stays in the processor's cache. */
  reset(expected: number): void {
    this.count = 0;
    this.resize(expected);
  }

  /** Makes room for this many more keys. */
  reserve(more: number): void {
    if (this.count + more > this.capacity) this.resize(this.count + more);
  }

  /** The number of the key at `at` in `source`, once `bit` is cleared from it. */
  numberOf(source: Int32Array, at: number, bit: number): number {
    const { keys, slots, words, count, shift } = this;
    const end = count * words;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      const value = source[at + word]! & ~(word === bit >> 5 ? 1 << bit : 0);
      keys[end + word] = value;
      hash = Math.imul(hash ^ value ^ (value >>> 15), MIX);
    }

    const first = keys[end]!;
    for (let slot = hash >>> shift; ; slot = (slot + 1) & (-1 >>> shift)) {
      const known = slots[2 * slot + 1]! - 1;
      if (known < 0) {
        slots[2 * slot] = first;
        slots[2 * slot + 1] = ++this.count;
        return count;
      }
      if (slots[2 * slot] !== first) continue;
      let same = 1;
      while (same < words && keys[known * words + same] === keys[end + same]) same++;
      if (same === words) return known;
    }
  }

  private resize(wanted: number): void {
    const { count, words, memory } = this;
    this.shift = Math.clz32(Math.max(wanted, 8) * 1.6);
    const size = 2 ** (32 - this.shift);
    this.capacity = (size * 5) / 8;
    if (2 * size > this.slots.length) {
      this.slots = memory.grown(this.slots, 2 * size, 0);
      this.keys = memory.grown(this.keys, this.capacity * words, count * words);
    } else {
      this.slots.fill(0, 0, 2 * size);
    }
    for (this.count = 0; this.count < count;) this.numberOf(this.keys, this.count * words, -1);
  }
}
