/** Which of two captures the rules prefer. The host knows, and its answers for short ones are kept. */

/** A haul in one number: a leading 1, then a bit for the capturer and each victim, set for a king. */
export type Haul = u32;

/** Positive when `a` outranks `b`. */
declare function compareHauls(a: Haul, b: Haul): i32;

/** Hauls below this take five pieces at most. */
const COMMON: u32 = 128;
/** For each pair, the answer plus two, or 0 until it is known. */
const ANSWERS = memory.data(COMMON * COMMON);

export function haulAtStart(byKing: bool): Haul {
  return 2 + u32(byKing);
}

export function haulAfter(haul: Haul, takesKing: bool): Haul {
  return 2 * haul + u32(takesKing);
}

export function hasRoomForHop(haul: Haul): bool {
  return haul < 1 << 29;
}

export function rankOf(a: Haul, b: Haul): i32 {
  if (a === b) return 0;
  if ((a | b) >= COMMON) return compareHauls(a, b);
  const at = ANSWERS + a * COMMON + b;
  if (load<u8>(at) === 0) store<u8>(at, compareHauls(a, b) + 2);
  return i32(load<u8>(at)) - 2;
}
