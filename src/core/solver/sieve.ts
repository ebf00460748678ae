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

/**
 * Packs hops so that 32 are tested at once. Each table entry says which hops four bits of the key
 * allow. A block is the tables of every word, then the hops' values.
 */
export function makeSieve(hops: readonly PendingHop[], words: number, memory: Memory): Int32Array {
  const tableLength = words * ENTRIES_PER_WORD;
  const blockLength = tableLength + HOPS_PER_BLOCK;
  const blocks = memory.array(Int32Array, Math.ceil(hops.length / HOPS_PER_BLOCK) * blockLength);
  for (let first = 0, at = 0; first < hops.length; first += HOPS_PER_BLOCK, at += blockLength) {
    const block = hops.slice(first, first + HOPS_PER_BLOCK);
    blocks.fill(-1 >>> (HOPS_PER_BLOCK - block.length), at, at + tableLength);
    block.forEach(({ value, mask, victim }, hop) => {
      blocks[at + tableLength + hop] = value;
      for (let nibble = 0; nibble < words * 8; nibble++) {
        const matters = (mask[nibble >> 3]! >>> ((nibble & 7) * 4)) & 15;
        if (matters === 0) continue;
        const wanted = victim >> 2 === nibble ? 1 << (victim & 3) : 0;
        for (let bits = 0; bits < 16; bits++) {
          if ((bits & matters) !== wanted) blocks[at + nibble * 16 + bits]! &= ~(1 << hop);
        }
      }
    });
  }
  return blocks;
}

/** Appends the values of the open hops to `out`, and returns its new length. */
export function sieve(
  blocks: Int32Array,
  keys: Int32Array,
  keyAt: number,
  words: number,
  out: Int32Array,
  length: number,
): number {
  for (let at = 0; at < blocks.length; at += HOPS_PER_BLOCK) {
    let open = -1;
    for (let word = 0; word < words; word++, at += ENTRIES_PER_WORD) {
      const key = keys[keyAt + word]!;
      open &=
        blocks[at + (key & 15)]! &
        blocks[at + 16 + ((key >>> 4) & 15)]! &
        blocks[at + 32 + ((key >>> 8) & 15)]! &
        blocks[at + 48 + ((key >>> 12) & 15)]! &
        blocks[at + 64 + ((key >>> 16) & 15)]! &
        blocks[at + 80 + ((key >>> 20) & 15)]! &
        blocks[at + 96 + ((key >>> 24) & 15)]! &
        blocks[at + 112 + (key >>> 28)]!;
    }
    for (; open !== 0; open &= open - 1)
      out[length++] = blocks[at + 31 - Math.clz32(open & -open)]!;
  }
  return length;
}
