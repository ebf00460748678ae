/** A kernel's memory. What lasts is stacked from below, and the work in hand lies above `top`. */

/** It throws. */
declare function runOut(): void;

const PAGE: u64 = 65_536;
const MOST_AHEAD = 256;

export let top: usize = 0;
let limit: u64 = 0;
/** Everything below this may be used without asking. */
let granted: u64 = 0;

export function clearArena(bytes: f64): void {
  top = __heap_base;
  limit = u64(min(bytes, f64(u32.MAX_VALUE - 2 * MOST_AHEAD * u32(PAGE))));
  granted = 0;
}

/** What the host keeps of the work counts too. */
export function charge(bytes: f64): void {
  if (f64(max(granted, top)) + bytes > f64(limit)) runOut();
  limit -= u64(bytes);
}

/** Makes sure of so many bytes from an address on. */
export function reserve(from: usize, bytes: usize): void {
  if (u64(from) + bytes > granted) grant(u64(from) + bytes);
}

function pagesAhead(): i32 {
  return min(MOST_AHEAD, 2 * memory.size());
}

function grant(end: u64): void {
  if (end > limit) runOut();
  granted = min(limit, end + PAGE / 4);
  const lacking = i32(granted / PAGE) + 1 - memory.size();
  // Growing is slow, and a page costs nothing until it is used. A small device can refuse before the limit does.
  if (lacking > 0 && memory.grow(lacking + pagesAhead()) < 0) runOut();
}

/** Keeps all that has been written up to here. */
export function keepUpTo(end: usize): void {
  top = (end + 15) & ~15;
}

/** Zeros that last. */
export function allocate(bytes: usize): usize {
  const start = top;
  reserve(start, bytes);
  memory.fill(start, 0, bytes);
  keepUpTo(start + bytes);
  return start;
}
