import { allocate } from '../shared/arena';
import { Army, clearAway, rayLength, setUp } from './army';
import {
  after,
  canHop,
  Gait,
  isFree,
  isKingOn,
  MOST_PIECES,
  Place,
  placeAtEnd,
  setFree,
  Spot,
  spotCount,
} from './board';
import { bestCapture, setMover } from './captures';
import { codeOf, Merit, meritOf, NO_MERIT } from './code';
import { exitTo, forgetExits, Half } from './exits';
import { placeIn, rankMoved } from './ranks';
import { TableHalf } from './retrograde';

/**
 * Looks once at every position of a table, and weighs the moves that lead out of it: captures, and
 * the advances of men. What the mover's placement alone decides is worked out once for all the
 * opponent's, so that a quiet position costs a few look-ups for each opposing piece.
 */

const POSITIONS_PER_SLICE = 32_768;

// A mark has a bit for each piece that could take an opponent there, one if the spot is the mover's
// own, and one for each advance that the opponent would prevent.
const CAPTURERS = (1 << (MOST_PIECES - 1)) - 1;
const OCCUPIED = CAPTURERS + 1;
const FIRST_ADVANCE = 2 * OCCUPIED;

/** What an opponent on a spot means to the mover. */
@unmanaged
class Meaning {
  marks: u32 = 0;
  /** A bit for each ray of shifts through it. */
  rays: u32 = 0;
  /** The shifts that it prevents. */
  shadow: i32 = 0;

  @inline static of(spot: Spot): Meaning {
    return changetype<Meaning>(meanings + 16 * spot);
  }
}

@unmanaged
class Advance {
  half: Half = changetype<Half>(0);
  rank: u32 = 0;

  @inline static at(number: i32): Advance {
    return changetype<Advance>(ADVANCES + offsetof<Advance>() * number);
  }
}

const ADVANCES = memory.data(3 * MOST_PIECES * offsetof<Advance>(), 8);
let advanceCount = 0;
let rayCount = 0;
let meanings: usize = 0;

export function prepareFirstPass(): void {
  meanings = allocate(16 * spotCount);
}

/** Enters a slice of the mover's ranks into the table's first or second half, and returns where it stopped. */
export function enterRanks(number: i32, from: u32): u32 {
  const half = TableHalf.at(number);
  const mover = half.mover;
  const waiting = half.waiting;
  if (from === 0) forgetExits(mover, waiting);
  const to = min(mover.size, from + 1 + POSITIONS_PER_SLICE / waiting.size);
  for (let rank = from; rank < to; rank++) {
    if (!mover.isPossible(rank)) continue;
    setUp(mover, rank);
    setMover(mover, rank);
    survey(mover, rank);
    enterAgainstAll(half, rank);
    clearAway(mover, rank);
  }
  return to;
}

function enterAgainstAll(half: TableHalf, rank: u32): void {
  const mover = half.mover;
  const waiting = half.waiting;
  const shifts = i32(mover.shifts(rank + 1) - mover.shifts(rank)) / 4;
  const pieces = waiting.pieces;
  for (let against: u32 = 0; against < waiting.size; against++) {
    if (!waiting.isPossible(against)) continue;
    const spots = waiting.opposingSpots(against);
    let marks: u32 = 0;
    let free = shifts;
    let crossed: u32 = 0;
    let crossedTwice: u32 = 0;
    for (let piece = 0; piece < pieces; piece++) {
      const meaning = Meaning.of(placeIn(spots, piece));
      marks |= meaning.marks;
      free -= meaning.shadow;
      crossedTwice |= crossed & meaning.rays;
      crossed |= meaning.rays;
    }
    if (marks & OCCUPIED) continue;
    let best = marks & CAPTURERS ? bestCapture(waiting, against, marks & CAPTURERS) : NO_MERIT;
    if (best !== NO_MERIT) free = 0;
    else {
      best = bestAdvance(marks, against);
      // Two opponents on one ray have shadows that overlap.
      if (crossedTwice) free = countShifts(mover, rank, spots, pieces);
    }
    half.enter(rank, against, codeOf(best), free);
  }
}

function bestAdvance(marks: u32, against: u32): Merit {
  let best = NO_MERIT;
  for (let i = 0; i < advanceCount; i++) {
    const advance = Advance.at(i);
    const merit = meritOf(advance.half.code(advance.rank, against));
    best = max(best, select(NO_MERIT, merit, marks & (FIRST_ADVANCE << i)));
  }
  return best;
}

function countShifts(mover: Army, rank: u32, opposingSpots: usize, opponents: i32): i32 {
  let count = 0;
  for (let i = 0; i < opponents; i++) setFree(placeIn(opposingSpots, i), false);
  for (let piece = 0; piece < mover.pieces; piece++) {
    const place = placeIn(mover.places(rank), piece);
    for (let ways = u32(Gait.of(isKingOn(place)).steps); ways; ways &= ways - 1)
      count += rayLength(place, ctz(ways));
  }
  for (let i = 0; i < opponents; i++) setFree(placeIn(opposingSpots, i), true);
  return count;
}

function survey(mover: Army, rank: u32): void {
  memory.fill(meanings, 0, 16 * spotCount);
  advanceCount = rayCount = 0;
  for (let piece = 0; piece < mover.pieces; piece++) {
    const place = placeIn(mover.places(rank), piece);
    const gait = Gait.of(isKingOn(place));
    const from = Place.at(place).spot;
    Meaning.of(from).marks |= OCCUPIED;
    for (let ways = u32(gait.hops); ways; ways &= ways - 1) {
      const way = ctz(ways);
      for (let over = after(from, way); canHop(over, way); over = after(over, way)) {
        Meaning.of(over).marks |= 1 << piece;
        if (!gait.flies) break;
      }
    }
    for (let ways = u32(gait.steps); ways; ways &= ways - 1) {
      const length = rayLength(place, ctz(ways));
      const next = after(from, ctz(ways));
      if (length > 0) addRay(next, ctz(ways), length);
      else if (isFree(next)) addAdvance(mover, rank, piece, next);
    }
  }
}

function addRay(first: Spot, way: i32, length: i32): void {
  for (let spot = first, left = length; left > 0; spot = after(spot, way), left--) {
    Meaning.of(spot).shadow += left;
    Meaning.of(spot).rays |= 1 << rayCount;
  }
  rayCount++;
}

function addAdvance(mover: Army, rank: u32, piece: i32, to: Spot): void {
  const advance = Advance.at(advanceCount);
  const place = placeAtEnd(to, false);
  advance.half = exitTo(piece, place, 0);
  advance.rank = rankMoved(mover.places(rank), mover.pieces, piece, place);
  Meaning.of(to).marks |= FIRST_ADVANCE << advanceCount++;
}
