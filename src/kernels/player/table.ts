/** The transposition table, kept from move to move. Old and shallow entries are replaced first. */

export const AT_LEAST = 1;
export const AT_MOST = 2;

@unmanaged
export class Entry {
  key: u64 = 0;
  value: i16 = 0;
  /** The ends of the best move. */
  move: u16 = 0;
  depth: u8 = 0;
  bounds: u8 = 0;
  age: u8 = 0;
}

const ENTRY_BYTES = 16;
/** One line of the processor's cache. */
const BUCKET_BYTES = 4 * ENTRY_BYTES;

let entries: usize = 0;
let mask: usize = 0;
let age: u8 = 0;

/** The size is a power of two. */
export function makeTable(kilobytes: i32): void {
  entries = (heap.alloc(1024 * kilobytes + BUCKET_BYTES) + BUCKET_BYTES - 1) & -BUCKET_BYTES;
  mask = 1024 * kilobytes - BUCKET_BYTES;
}

export function clearTable(): void {
  memory.fill(entries, 0, mask + BUCKET_BYTES);
}

export function ageTable(): void {
  age++;
}

export function probe(key: u64): Entry | null {
  const first = entries + (usize(key) & mask);
  for (let at = first; at < first + BUCKET_BYTES; at += ENTRY_BYTES)
    if (changetype<Entry>(at).key === key) return changetype<Entry>(at);
  return null;
}

export function record(key: u64, depth: i32, value: i32, bounds: i32, move: i32): void {
  const first = entries + (usize(key) & mask);
  let chosen = changetype<Entry>(first);
  let least = i32.MAX_VALUE;
  for (let at = first; at < first + BUCKET_BYTES; at += ENTRY_BYTES) {
    const entry = changetype<Entry>(at);
    const worth = i32(entry.depth) + (entry.age === age ? 256 : 0);
    if (entry.key === key) {
      if (worth > depth + 256) return;
      if (move === 0) move = entry.move;
      chosen = entry;
      break;
    }
    if (worth < least) {
      least = worth;
      chosen = entry;
    }
  }
  chosen.key = key;
  chosen.value = i16(value);
  chosen.move = u16(move);
  chosen.depth = u8(depth);
  chosen.bounds = u8(bounds);
  chosen.age = age;
}
