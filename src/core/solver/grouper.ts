import type { Task } from '../tasks/task';
import { BITS_PER_WORD, type HopTable } from './hop-table';
import { flightOf, keyPlace, parentOf, type Layer } from './layer';
import type { Memory } from './memory';
import { inSlices, RECORD_LENGTH, type Records } from './records';

const WORDS_PER_SLICE = 16_384;

function mixed(word: number): number {
  const product = Math.imul(word ^ (word >>> 16), 0x9e3779b1);
  return product ^ (product >>> 15);
}

function differs(keys: Int32Array, at: number, otherAt: number, words: number): boolean {
  let difference = 0;
  for (let word = 0; word < words; word++) difference |= keys[at + word]! ^ keys[otherAt + word]!;
  return difference !== 0;
}

/**
 * Sorts new nodes into groups. A wide key is sorted by a hash, but neighbours join only if their
 * whole keys are equal. Keys that share a hash can split each other's groups, which repeats some
 * work and changes no count.
 */
export class Grouper {
  /** The wide keys of the layer under construction, which end at `keysEnd`. */
  private keys: Int32Array = new Int32Array(0);
  private keysEnd = 0;

  constructor(
    private readonly table: HopTable,
    private readonly memory: Memory,
  ) {}

  /** New nodes come labelled with their keys, if those fit one word. */
  *group(newNodes: Records, above: Layer): Task<Layer> {
    const { words, keyBits } = this.table;
    if (words === 1) {
      const nodes = yield* newNodes.takeSorted(keyBits);
      return { nodes, keys: nodes };
    }

    const { cells, length } = newNodes;
    const perSlice = Math.ceil(WORDS_PER_SLICE / words);
    yield* inSlices(length, (from, to) => this.labelByHash(cells, from, to, above), perSlice);
    const nodes = yield* newNodes.takeSorted(BITS_PER_WORD);
    this.keysEnd = 0;
    yield* inSlices(length, (from, to) => this.labelByPlace(nodes, from, to, above), perSlice);
    const keys = this.memory.array(Int32Array, this.keysEnd);
    keys.set(this.keys.subarray(0, this.keysEnd));
    return { nodes, keys };
  }

  /** The first word is added unmixed. Like keys then stay close, and so their parents are cached. */
  private labelByHash(nodes: Int32Array, from: number, to: number, above: Layer): void {
    const { words } = this.table;
    const key = new Int32Array(words);
    for (let node = from; node < to; node += RECORD_LENGTH) {
      this.writeKey(nodes, node, above, key, 0);
      let hash = 0;
      for (let word = words - 1; word >= 0; word--) hash = (mixed(hash) + key[word]!) | 0;
      nodes[node] = hash;
    }
  }

  private labelByPlace(nodes: Int32Array, from: number, to: number, above: Layer): void {
    const { words } = this.table;
    let end = this.keysEnd;
    const room = end + ((to - from) / RECORD_LENGTH) * words;
    const keys = (this.keys = this.memory.atLeast(this.keys, room));
    for (let node = from; node < to; node += RECORD_LENGTH) {
      this.writeKey(nodes, node, above, keys, end);
      if (end === 0 || differs(keys, end, end - words, words)) end += words;
      nodes[node] = end - words;
    }
    this.keysEnd = end;
  }

  /** A node's key is its parent's without the flight's victim. */
  private writeKey(
    nodes: Int32Array,
    node: number,
    above: Layer,
    out: Int32Array,
    at: number,
  ): void {
    const { words, flightBits } = this.table;
    const parentAt = keyPlace(above, parentOf(nodes, node));
    for (let word = 0; word < words; word++) out[at + word] = above.keys[parentAt + word]!;
    const bit = flightBits[flightOf(nodes, node)]!;
    if (bit >= 0) out[at + (bit >> 5)]! &= ~(1 << bit);
  }
}
