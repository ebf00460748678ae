import type { Memory } from './memory';

/** A hop is open when, of the pieces in `mask`, only its victim stands. */
export interface PendingHop {
  value: number;
  readonly mask: readonly number[];
  readonly victim: number;
}

const HOPS_PER_BLOCK = 32;
/** Eight tables of sixteen entries: one for each four bits of a key's word. */
const ENTRIES_PER_WORD = 128;

export const blockLength = (words: number): number => HOPS_PER_BLOCK + words * ENTRIES_PER_WORD;

/**
 * Packs hops so that 32 are tested at once. A block is the hops' values, then the tables of every
 * word. Each table entry says which hops four bits of the key allow.
 */
export function makeHopLookup(
  hops: readonly PendingHop[],
  words: number,
  memory: Memory,
): Int32Array {
  const length = blockLength(words);
  const blocks = memory.array(Int32Array, Math.ceil(hops.length / HOPS_PER_BLOCK) * length);
  for (let first = 0, at = 0; first < hops.length; first += HOPS_PER_BLOCK, at += length) {
    const tables = at + HOPS_PER_BLOCK;
    const block = hops.slice(first, first + HOPS_PER_BLOCK);
    blocks.fill(-1 >>> (HOPS_PER_BLOCK - block.length), tables, at + length);
    block.forEach(({ value, mask, victim }, hop) => {
      blocks[at + hop] = value;
      for (let nibble = 0; nibble < words * 8; nibble++) {
        const matters = (mask[nibble >> 3]! >>> ((nibble & 7) * 4)) & 15;
        if (matters === 0) continue;
        const wanted = victim >> 2 === nibble ? 1 << (victim & 3) : 0;
        for (let bits = 0; bits < 16; bits++) {
          if ((bits & matters) !== wanted) blocks[tables + nibble * 16 + bits]! &= ~(1 << hop);
        }
      }
    });
  }
  return blocks;
}

/**
 * A bit for each hop of the block at `at` that a key leaves open. `label` is the key itself if it
 * has one word, and otherwise its place in `keys`.
 */
export function openHops(
  blocks: Int32Array,
  at: number,
  label: number,
  keys: Int32Array,
  words: number,
): number {
  if (words === 1) return allowedBy(blocks, at, label);
  let open = -1;
  for (let word = 0; word < words; word++)
    open &= allowedBy(blocks, at + word * ENTRIES_PER_WORD, keys[label + word]!);
  return open;
}

/** The value of the first hop in `open`. */
export const firstHop = (blocks: Int32Array, at: number, open: number): number =>
  blocks[at + 31 - Math.clz32(open & -open)]!;

/** The offsets pass over the 32 values, and then over each table of sixteen. */
const allowedBy = (blocks: Int32Array, at: number, word: number): number =>
  blocks[at + 32 + (word & 15)]! &
  blocks[at + 48 + ((word >>> 4) & 15)]! &
  blocks[at + 64 + ((word >>> 8) & 15)]! &
  blocks[at + 80 + ((word >>> 12) & 15)]! &
  blocks[at + 96 + ((word >>> 16) & 15)]! &
  blocks[at + 112 + ((word >>> 20) & 15)]! &
  blocks[at + 128 + ((word >>> 24) & 15)]! &
  blocks[at + 144 + (word >>> 28)]!;
