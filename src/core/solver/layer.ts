import type { Task } from '../tasks/task';
import type { HopTable } from './hop-table';
import type { Memory } from './memory';
import { inSlices, RECORD_LENGTH, type Records } from './records';

/**
 * Every moment that follows the same number of hops. A node is a flight and a key of the pieces
 * left. Neighbours with one label have one key, and form a group, which is named by its first node.
 * A flight names its victim, so all the ways into a node come from a single group: its parent.
 */
export interface Layer {
  /** Records of a label, a parent and a flight. A node is named by the place of its record. */
  readonly nodes: Int32Array;
  /** A one-word key is its own label, so this is `nodes`. A wider key's label is its place here. */
  readonly keys: Int32Array;
}

export const parentOf = (nodes: Int32Array, node: number): number => nodes[node + 1]!;
export const flightOf = (nodes: Int32Array, node: number): number => nodes[node + 2]!;

/** Where a node's key starts in `keys`. */
export const keyPlace = ({ nodes, keys }: Layer, node: number): number =>
  keys === nodes ? node : nodes[node]!;

const HASH_BITS = 32;
const MIX = 0x9e3779b1;

/** Sorts new nodes into groups. They come labelled with their keys, if those fit one word. */
export function* makeLayer(
  newNodes: Records,
  above: Layer,
  table: HopTable,
  memory: Memory,
): Task<Layer> {
  if (table.words > 1) return yield* makeWideLayer(newNodes, above, table, memory);
  const nodes = yield* newNodes.takeSorted(table.keyBits);
  return { nodes, keys: nodes };
}

/**
 * Sorts by a hash, but joins neighbours only if their whole keys are equal. Keys that share a hash
 * can split each other's groups, which repeats some work and changes no count.
 */
function* makeWideLayer(
  newNodes: Records,
  above: Layer,
  { words, flightBits }: HopTable,
  memory: Memory,
): Task<Layer> {
  const keyWord = (nodes: Int32Array, node: number, word: number): number => {
    const bit = flightBits[flightOf(nodes, node)]!;
    const before = above.keys[keyPlace(above, parentOf(nodes, node)) + word]!;
    return word === bit >> 5 ? before & ~(1 << bit) : before;
  };

  const { cells, length } = newNodes;
  yield* inSlices(length, (from, to) => {
    for (let node = from; node < to; node += RECORD_LENGTH) {
      let hash = 0;
      for (let word = 0; word < words; word++)
        hash = Math.imul(hash ^ (hash >>> 15) ^ keyWord(cells, node, word), MIX);
      cells[node] = hash;
    }
  });
  const nodes = yield* newNodes.takeSorted(HASH_BITS);

  const last = new Int32Array(words);
  let place = -words;
  yield* inSlices(length, (from, to) => {
    for (let node = from; node < to; node += RECORD_LENGTH) {
      let isNew = node === 0;
      for (let word = 0; word < words; word++) {
        const value = keyWord(nodes, node, word);
        isNew ||= value !== last[word];
        last[word] = value;
      }
      nodes[node] = isNew ? (place += words) : place;
    }
  });

  const keys = memory.array(Int32Array, place + words);
  yield* inSlices(length, (from, to) => {
    for (let node = from; node < to; node += RECORD_LENGTH) {
      if (node > 0 && nodes[node] === nodes[node - RECORD_LENGTH]) continue;
      for (let word = 0; word < words; word++)
        keys[nodes[node]! + word] = keyWord(nodes, node, word);
    }
  });
  return { nodes, keys };
}
