import { allocate } from '../shared/arena';
import { MOST_PIECES, Place, spotCount } from './board';

/** Numbers the placements of an army, as `core/endings/army.ts` does. Places are 16-bit, and ascend. */

const SCRATCH = memory.data(2 * MOST_PIECES, 2);

/** For each number of places, the ways to choose from none to `MOST_PIECES` - 1 of them. */
let binomials: usize = 0;

function choose(places: i32, pieces: i32): u32 {
  return load<u32>(binomials + 4 * (MOST_PIECES * places + pieces));
}

export function makeBinomials(): void {
  binomials = allocate(4 * MOST_PIECES * (spotCount + 1));
  for (let n = 0; n <= spotCount; n++) {
    for (let k = 0; k < MOST_PIECES; k++) {
      const ways = k === 0 ? 1 : n === 0 ? 0 : choose(n - 1, k - 1) + choose(n - 1, k);
      store<u32>(binomials + 4 * (MOST_PIECES * n + k), ways);
    }
  }
}

export function placeIn(places: usize, piece: i32): i32 {
  return load<u16>(places + 2 * piece);
}

function rankOf(places: usize, count: i32): u32 {
  let rank: u32 = 0;
  // The placements of the rows before this one, and with it.
  let stride: u32 = 1;
  let size: u32 = 1;
  for (let piece = 0, row = -1, inRow = 0; piece < count; piece++) {
    const place = Place.at(placeIn(places, piece));
    if (place.row !== row) {
      row = place.row;
      stride = size;
      inRow = 0;
    }
    rank += stride * choose(place.offset, ++inRow);
    size = stride * choose(place.width, inRow);
  }
  return rank;
}

/** Once one piece has gone to another place. */
export function rankMoved(places: usize, count: i32, moved: i32, to: i32): u32 {
  let length = 0;
  let below = 0;
  for (let piece = 0; piece < count; piece++) {
    if (piece === moved) continue;
    const isBelow = i32(placeIn(places, piece) < to);
    store<u16>(SCRATCH + 2 * (++length - isBelow), placeIn(places, piece));
    below += isBelow;
  }
  store<u16>(SCRATCH + 2 * below, to);
  return rankOf(SCRATCH, count);
}

/** Without the pieces whose bits are set. */
export function rankWithout(places: usize, count: i32, taken: u32): u32 {
  let length = 0;
  for (let piece = 0; piece < count; piece++)
    if (!((taken >> piece) & 1)) store<u16>(SCRATCH + 2 * length++, placeIn(places, piece));
  return rankOf(SCRATCH, length);
}
