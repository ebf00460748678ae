import { allocate } from '../shared/arena';

/**
 * The board of `core/endings/geometry.ts`, with the rules as the host has compiled them. A spot is a
 * square as its piece's owner sees it, and a place is a man's spot, or a king's plus `spotCount`.
 */

export type Spot = i32;

export const MOST_PIECES = 8;

@unmanaged
export class Place {
  spot: u16 = 0;
  /** Kings, wherever they stand, count as the row after the last. */
  row: u16 = 0;
  /** How many places of its row come before it, and how many the row has. */
  offset: u16 = 0;
  width: u16 = 0;
  /** Where a piece is that has stepped or captured its way here. A man may have become a king. */
  atEnd: u16 = 0;
  /** A man that lands here goes on capturing as a king. */
  crownsInPassing: bool = false;

  @inline static at(place: i32): Place {
    return changetype<Place>(places + 16 * place);
  }
}

/** How a man or a king moves. */
@unmanaged
export class Gait {
  /** For each pair of spots, the bit of the way in which it might hop from one over the other. */
  reach: usize = 0;
  // A bit for each way.
  steps: u8 = 0;
  hops: u8 = 0;
  flies: bool = false;
  landsAnywhere: bool = false;
  takesKings: bool = false;

  @inline static of(isKing: bool): Gait {
    return changetype<Gait>(GAITS + 16 * i32(isKing));
  }
}

const GAITS = memory.data(2 * 16, 16);
/** For each way, those in which a capture may go on. */
const TURNS = memory.data(8);

export let spotCount = 0;
export let rowCount = 0;
export let liftsAtOnce = false;
let places: usize = 0;
let neighbours: usize = 0;
/** A byte for each spot, and one for beyond the edge, which is never free. */
let free: usize = 0;

export function makeBoard(spots: i32, rows: i32, lifts: bool): void {
  spotCount = spots;
  rowCount = rows;
  liftsAtOnce = lifts;
  places = allocate(16 * 2 * spots);
  neighbours = allocate(2 * 8 * spots);
  free = allocate(spots + 1);
  memory.fill(free, 1, spots);
}

export function setPlace(
  number: i32,
  row: u16,
  offset: u16,
  width: u16,
  atEnd: u16,
  crownsInPassing: bool,
): void {
  const place = Place.at(number);
  place.spot = u16(number % spotCount);
  place.row = row;
  place.offset = offset;
  place.width = width;
  place.atEnd = atEnd;
  place.crownsInPassing = crownsInPassing;
}

/** `next` is `spotCount` beyond the edge. */
export function setNeighbour(spot: Spot, way: i32, next: Spot): void {
  store<u16>(neighbours + 2 * (8 * spot + way), next);
}

export function setTurns(way: i32, turns: u8): void {
  store<u8>(TURNS + way, turns);
}

/** Call it once the neighbours are known. */
export function setGait(
  isKing: bool,
  steps: u8,
  hops: u8,
  flies: bool,
  landsAnywhere: bool,
  takesKings: bool,
): void {
  const gait = Gait.of(isKing);
  gait.steps = steps;
  gait.hops = hops;
  gait.flies = flies;
  gait.landsAnywhere = landsAnywhere;
  gait.takesKings = takesKings;
  gait.reach = allocate(spotCount * spotCount);
  for (let from = 0; from < spotCount; from++) {
    for (let ways = u32(hops); ways; ways &= ways - 1) {
      const way = ctz(ways);
      for (let over = after(from, way); canHop(over, way); over = after(over, way)) {
        store<u8>(gait.reach + from * spotCount + over, u32(1) << way);
        if (!flies) break;
      }
    }
  }
}

export function after(spot: Spot, way: i32): Spot {
  return load<u16>(neighbours + 2 * (8 * spot + way));
}

export function turnsAfter(way: i32): u32 {
  return load<u8>(TURNS + way);
}

export function isFree(spot: Spot): bool {
  return load<bool>(free + spot);
}

export function setFree(spot: Spot, is: bool): void {
  store<bool>(free + spot, is);
}

/** Whether a lone piece on a free spot could be jumped this way. */
export function canHop(over: Spot, way: i32): bool {
  return isFree(over) && isFree(after(over, way));
}

/** The same square, seen by the other player. */
export function opposite(spot: Spot): Spot {
  return spotCount - 1 - spot;
}

export function isKingOn(place: i32): bool {
  return place >= spotCount;
}

/** Where a piece is when its move ends on a spot. */
export function placeAtEnd(spot: Spot, isKing: bool): i32 {
  return isKing ? spot + spotCount : Place.at(spot).atEnd;
}
