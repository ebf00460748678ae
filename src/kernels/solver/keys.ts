import { Cell, pieceCount, Square, targetCount } from './terrain';

/**
 * A key has a bit for each piece, which is set while it stands. It is kept as an address of 32-bit
 * words. Its label is what it is sorted by: a key of one word is its own, and a wide one has a hash.
 */

/** The lowest bits of a key, which stand for pieces. The others are always set. */
export let keyBits = 0;
export let words = 0;
export let isWide = false;
/** What a key takes beside its label. */
export let wideBytes: usize = 0;

export function sizeKeys(): void {
  // A lone capturer is always gone from its square, so it needs no bit.
  keyBits = pieceCount === targetCount + 1 ? targetCount : pieceCount;
  words = (keyBits + 31) >> 5;
  isWide = words > 1;
  wideBytes = isWide ? 4 * words : 0;
}

/** The bit of the piece on a square, or -1. */
export function bitAt(square: Square): i32 {
  const piece = i32(Cell.at(square).holder) - 1;
  return piece < keyBits ? piece : -1;
}

export function stands(key: usize, bit: i32): bool {
  return bit >= 0 && ((load<u32>(key + 4 * (bit >> 5)) >> bit) & 1) !== 0;
}

/** How a label changes when a piece comes or goes. The first word is not mixed, so like keys stay close. */
export function toggleOf(piece: i32): u32 {
  if (piece >= keyBits) return 0;
  if (piece < 32) return 1 << piece;
  const product = u32(piece) * 0x9e3779b1;
  return (product ^ (product >> 15)) * 0x85ebca6b;
}

/** Writes a wide key with one piece more or less. */
export function copyToggled(out: usize, key: usize, piece: i32): void {
  for (let word = 0; word < words; word++)
    store<u32>(out + 4 * word, load<u32>(key + 4 * word) ^ (word === piece >> 5 ? 1 << piece : 0));
}

/** Whether two keys with one label are the same. */
export function areSame(key: usize, other: usize): bool {
  for (let at: usize = 0; at < wideBytes; at += 4)
    if (load<u32>(key + at) !== load<u32>(other + at)) return false;
  return true;
}
