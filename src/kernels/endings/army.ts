import { allocate, keepUpTo, reserve, top } from '../shared/arena';
import { after, Gait, isFree, isKingOn, opposite, Place, placeAtEnd, setFree } from './board';
import { placeIn, rankMoved, rankWithout } from './ranks';

/**
 * Every placement of an army, with its shifts: the steps that leave it the same army, which are a
 * king's and a man's sideways. Each can be undone, so they also say where a placement came from.
 *
 *   | a placement for each rank, and one that ends the last one's shifts | the shifts, ray by ray |
 *
 *   a placement: | its shifts' address | a place for each piece | each one's spot, as the opponent
 *   sees it | the rank without each |
 */

const RANKS_PER_SLICE = 4096;
/** As the first spot of a placement that has a king on a man's square. */
const IMPOSSIBLE = 0xffff;

/** The rank that a shift leads to, times 256, plus the shifts that are left in its ray, itself among them. */
export type Shift = u32;

@unmanaged
export class Army {
  size: u32 = 0;
  pieces: i32 = 0;

  @inline at(rank: u32): usize {
    return changetype<usize>(this) + offsetof<Army>() + rank * (4 + 8 * this.pieces);
  }

  @inline shifts(rank: u32): usize {
    return load<usize>(this.at(rank));
  }

  @inline places(rank: u32): usize {
    return this.at(rank) + 4;
  }

  @inline opposingSpots(rank: u32): usize {
    return this.places(rank) + 2 * this.pieces;
  }

  @inline ranksWithout(rank: u32): usize {
    return this.places(rank) + 4 * this.pieces;
  }

  @inline get hasShifts(): bool {
    return this.shifts(this.size) > this.shifts(0);
  }

  @inline isPossible(rank: u32): bool {
    return load<u16>(this.opposingSpots(rank)) !== IMPOSSIBLE;
  }
}

/** The host gives it its first placement, and then has it listed before anything else is made. */
export function makeArmy(size: u32, pieces: i32): Army {
  const army = changetype<Army>(allocate(offsetof<Army>() + (size + 1) * (4 + 8 * pieces)));
  army.size = size;
  army.pieces = pieces;
  store<usize>(army.at(0), top);
  return army;
}

export function setFirstPlace(army: Army, piece: i32, place: i32): void {
  store<u16>(army.places(0) + 2 * piece, place);
}

/** Lists a slice of the placements, and returns where it stopped. */
export function listArmy(army: Army, from: u32): u32 {
  const to = min(army.size, from + RANKS_PER_SLICE);
  for (let rank = from; rank < to; rank++) {
    if (rank > 0) placeNext(army, rank);
    const isPossible = setUp(army, rank);
    for (let piece = 0; piece < army.pieces; piece++) {
      const spot = opposite(Place.at(placeIn(army.places(rank), piece)).spot);
      const without = rankWithout(army.places(rank), army.pieces, 1 << piece);
      store<u16>(army.opposingSpots(rank) + 2 * piece, isPossible ? spot : IMPOSSIBLE);
      store<u32>(army.ranksWithout(rank) + 4 * piece, without);
    }
    let end = army.shifts(rank);
    if (isPossible)
      for (let piece = 0; piece < army.pieces; piece++) end = addShifts(army, rank, piece, end);
    store<usize>(army.at(rank + 1), end);
    clearAway(army, rank);
  }
  keepUpTo(army.shifts(to));
  return to;
}

/** Counts on from the rank before: the first piece that can go one place up does, and those below start again. */
function placeNext(army: Army, rank: u32): void {
  const places = army.places(rank);
  memory.copy(places, army.places(rank - 1), 2 * army.pieces);
  for (let piece = 0; ; piece++) {
    const next = placeIn(places, piece) + 1;
    const isLastInRow = Place.at(next - 1).offset + 1 === Place.at(next - 1).width;
    const canGo = !isLastInRow && (piece + 1 === army.pieces || placeIn(places, piece + 1) > next);
    store<u16>(places + 2 * piece, canGo ? next : placeIn(army.places(0), piece));
    if (canGo) return;
  }
}

/** Puts a placement on the board, and says whether each piece had a square of its own. */
export function setUp(army: Army, rank: u32): bool {
  let isPossible = true;
  for (let piece = 0; piece < army.pieces; piece++) {
    const spot = Place.at(placeIn(army.places(rank), piece)).spot;
    isPossible = isPossible && isFree(spot);
    setFree(spot, false);
  }
  return isPossible;
}

export function clearAway(army: Army, rank: u32): void {
  for (let piece = 0; piece < army.pieces; piece++)
    setFree(Place.at(placeIn(army.places(rank), piece)).spot, true);
}

/** How many shifts a piece that has been set up has in one way. */
export function rayLength(place: i32, way: i32): i32 {
  const isKing = isKingOn(place);
  let length = 0;
  for (let to = after(Place.at(place).spot, way); isFree(to); to = after(to, way)) {
    if (Place.at(placeAtEnd(to, isKing)).row !== Place.at(place).row) break;
    length++;
    if (!Gait.of(isKing).flies) break;
  }
  return length;
}

function addShifts(army: Army, rank: u32, piece: i32, start: usize): usize {
  const place = placeIn(army.places(rank), piece);
  let end = start;
  for (let ways = u32(Gait.of(isKingOn(place)).steps); ways; ways &= ways - 1) {
    let to = i32(Place.at(place).spot);
    for (let left = rayLength(place, ctz(ways)); left > 0; left--, end += 4) {
      to = after(to, ctz(ways));
      const target = rankMoved(
        army.places(rank),
        army.pieces,
        piece,
        placeAtEnd(to, isKingOn(place)),
      );
      reserve(end, 4);
      store<Shift>(end, (target << 8) + left);
    }
  }
  return end;
}
