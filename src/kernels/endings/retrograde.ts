import { allocate } from '../shared/arena';
import { Army, Shift } from './army';
import { Code, isLoss, NO_MOVE } from './code';

/**
 * Works a table out backwards, shortest endings first. Whatever leads to a lost position is won,
 * and a position is lost once its last shift has turned out to lead to a won one.
 *
 * A half has its codes by the waiting army's rank, and its counts of open shifts by the mover's.
 * So 16 neighbouring codes of one half, less one shift, are 16 neighbouring counts of the other,
 * and a scan for one code takes the shift back from all of them at once.
 */

const LANES = 16;
/** In place of a count, where two pieces would share a square. It ends a ray. */
const IMPOSSIBLE: u8 = 255;
/** Marks the code of a way out that loses, while a shift may still do better. */
const UNLESS_SAVED = 0x8000;
const BLOCK: u32 = 256;
const BLOCKS_PER_SLICE = 2048;

@unmanaged
export class TableHalf {
  mover: Army = changetype<Army>(0);
  waiting: Army = changetype<Army>(0);
  /** 16 bits each. Until a position is settled, the best that it gets by leaving the table. */
  codes: usize = 0;
  /** A byte each: the shifts that may still save a position. It is 0 once that is settled. */
  counts: usize = 0;
  /** For each code below 256 and each block of positions, a byte that says whether it is there. */
  sightings: usize = 0;
  blocks: u32 = 0;

  @inline static at(number: i32): TableHalf {
    return changetype<TableHalf>(HALVES + number * offsetof<TableHalf>());
  }

  /** Higher codes share these bytes. */
  @inline sighting(code: Code, block: u32): usize {
    return this.sightings + (code & 255) * this.blocks + block;
  }

  @inline set(index: u32, code: Code): void {
    store<u16>(this.codes + 2 * index, code);
    store<bool>(this.sighting(code, index / BLOCK), true);
    highest = max(highest, code & ~UNLESS_SAVED);
  }

  /** `code` is what the position would have without its shifts. */
  @inline enter(rank: u32, against: u32, code: Code, shifts: i32): void {
    const mayShift = i32(shifts > 0);
    this.set(against * this.mover.size + rank, code | (UNLESS_SAVED * (mayShift & code)));
    // A way out that does not lose counts as a shift that is never refuted.
    store<u8>(this.counts + rank * this.waiting.size + against, shifts + (mayShift & ~code));
  }
}

const HALVES = memory.data(2 * offsetof<TableHalf>(), 16);

/** What one block has settled: the index of a first lane, and a bit for each of the 16. */
const SETTLED = memory.data(8 * 256 * BLOCK, 8);

export let codes: usize = 0;
let length: u32 = 0;
/** One, where the armies are alike. */
let halfCount = 0;
let highest: Code = 0;
// Where the scan is.
let sought: Code = 0;
let halfInHand = 0;
let blockInHand: u32 = 0;

export function makeTable(first: Army, second: Army): void {
  const size = first.size * second.size;
  halfCount = first === second ? 1 : 2;
  length = halfCount * size;
  codes = allocate(2 * (length + LANES));
  const counts = allocate(length + LANES);
  memory.fill(counts, IMPOSSIBLE, length);
  for (let number = 0; number < 2; number++) {
    const half = TableHalf.at(number);
    half.mover = number === 0 ? first : second;
    half.waiting = number === 0 ? second : first;
    half.codes = codes + 2 * number * size;
    half.counts = counts + number * size;
    half.blocks = size / BLOCK + 1;
    half.sightings = allocate(256 * half.blocks);
  }
  highest = halfInHand = blockInHand = 0;
  sought = NO_MOVE;
}

/** Does a slice of the work, and says whether the table is settled. */
export function spread(): bool {
  for (let work = 0; sought <= highest; sought++, halfInHand = 0) {
    for (; halfInHand < halfCount; halfInHand++, blockInHand = 0) {
      const half = TableHalf.at(halfInHand);
      const blocks = half.waiting.hasShifts ? half.blocks : 0;
      const sightings = half.sighting(sought, 0);
      for (let block = blockInHand; block < blocks; block++) {
        if (!load<bool>(sightings + block)) continue;
        scan(half, TableHalf.at(halfCount - 1 - halfInHand), block);
        blockInHand = block + 1;
        if (++work === BLOCKS_PER_SLICE) return false;
      }
    }
  }
  return true;
}

function scan(half: TableHalf, other: TableHalf, block: u32): void {
  const size = half.mover.size;
  const end = min((block + 1) * BLOCK, size * half.waiting.size);
  const wanted = i16x8.splat(i16(sought));
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let noted = SETTLED;
  for (let at = block * BLOCK; at < end;) {
    const low = i16x8.eq(v128.load(half.codes + 2 * at), wanted);
    const high = i16x8.eq(v128.load(half.codes + 2 * at, 16), wanted);
    let taken = u32(LANES);
    if (v128.any_true(v128.or(low, high))) {
      const row = at / size;
      const column = at - row * size;
      taken = min(taken, min(size - column, end - at));
      const inRow = i8x16.lt_u(lanes, i8x16.splat(i8(taken)));
      const found = v128.and(i8x16.narrow_i16x8_s(low, high), inRow);
      if (v128.any_true(found)) noted = inline.always(takeBack(other, row, column, found, noted));
    }
    at += taken;
  }
  settle(other, noted);
}

/**
 * Tells the positions one shift before those that were `found`, in which `half`'s mover has `rank`.
 * It notes those that are settled from `start` on, and returns where the notes end.
 */
function takeBack(half: TableHalf, rank: u32, column: u32, found: v128, start: usize): usize {
  let noted = start;
  const counts = half.counts + column;
  const size = half.waiting.size;
  const firstIndex = column * half.mover.size;
  const end = half.mover.shifts(rank + 1);
  const zero = i8x16.splat(0);
  // A lost position refutes every shift at once, and a won one only its own.
  const refuted = i8x16.splat(isLoss(sought) ? -1 : 1);
  let reached = found;
  for (let at = half.mover.shifts(rank); at < end; at += 4) {
    const shift = load<Shift>(at);
    const before = v128.load(counts + (shift >> 8) * size);
    reached = v128.andnot(reached, i8x16.eq(before, i8x16.splat(IMPOSSIBLE)));
    const left = i8x16.sub_sat_u(before, v128.and(reached, refuted));
    v128.store(counts + (shift >> 8) * size, left);
    const settled = i8x16.bitmask(v128.andnot(i8x16.eq(left, zero), i8x16.eq(before, zero)));
    // Each is noted and only some are kept, since the processor cannot foresee which.
    store<u32>(noted, firstIndex + (shift >> 8));
    store<u32>(noted, settled, 4);
    noted += 8 * i32(settled !== 0);
    // The next ray begins with every lane again.
    reached = v128.or(reached, v128.and(found, i8x16.splat(-i8((shift & 255) === 1))));
  }
  return noted;
}

function settle(half: TableHalf, end: usize): void {
  const next = sought + 1;
  const size = half.mover.size;
  for (let at = SETTLED; at < end;) {
    const lanes = load<u32>(at, 4);
    const index = load<u32>(at) + ctz(lanes) * size;
    const exit = i32(load<u16>(half.codes + 2 * index));
    // A way out may lose later, or win sooner.
    half.set(
      index,
      isLoss(next) ? max(next, exit & ~UNLESS_SAVED) : 1 + min(u32(exit - 1), u32(sought)),
    );
    store<u32>(at, lanes & (lanes - 1), 4);
    at += 8 * i32((lanes & (lanes - 1)) === 0);
  }
}

/** What may still be saved is drawn. It returns the bytes that each code now takes: one, if all fit. */
export function closeTable(): i32 {
  let bits = i16x8.splat(0);
  for (let at = codes; at < codes + 2 * length; at += 16) {
    const final = i16x8.max_s(v128.load(at), i16x8.splat(0));
    v128.store(at, final);
    bits = v128.or(bits, final);
  }
  if (v128.any_true(i16x8.shr_u(bits, 8))) return 2;
  for (let at: u32 = 0; at < length; at += LANES) {
    const pair = codes + 2 * at;
    v128.store(codes + at, i8x16.narrow_i16x8_u(v128.load(pair), v128.load(pair, 16)));
  }
  return 1;
}
