import { allocate } from '../shared/arena';
import { Haul, haulAfter, haulAtStart, rankOf } from '../shared/hauls';
import { Army } from './army';
import {
  after,
  Gait,
  isFree,
  isKingOn,
  liftsAtOnce,
  MOST_PIECES,
  Place,
  placeAtEnd,
  setFree,
  Spot,
  spotCount,
  turnsAfter,
} from './board';
import { Merit, meritOf, NO_MERIT, NO_MOVE } from './code';
import { exitTo } from './exits';
import { placeIn, rankMoved, rankWithout } from './ranks';

/** Weighs the captures of one placement, which stands on the board, against each of the opponent's in turn. */

// The mover.
let ownPlaces: usize = 0;
let ownCount = 0;
/** By place and piece: the `serial` of the placement for which it was worked out, and the rank after that move. */
let ranksAfter: usize = 0;
let serial: u32 = 0;

// The opponent.
let foePlaces: usize = 0;
let foeSpots: usize = 0;
let foeRanksWithout: usize = 0;
let foeCount = 0;

// The capture in progress, and the best so far.
let capturer = 0;
let bestHaul: Haul = 0;
let bestMerit: Merit = 0;

export function prepareCaptures(): void {
  ranksAfter = allocate(8 * MOST_PIECES * 2 * spotCount);
}

export function setMover(mover: Army, rank: u32): void {
  ownPlaces = mover.places(rank);
  ownCount = mover.pieces;
  serial++;
}

/** The merit of the best capture, or `NO_MERIT`. `capturers` has a bit for each piece that might have one. */
export function bestCapture(waiting: Army, against: u32, capturers: u32): Merit {
  foePlaces = waiting.places(against);
  foeSpots = waiting.opposingSpots(against);
  foeRanksWithout = waiting.ranksWithout(against);
  foeCount = waiting.pieces;
  if (foeCount === 1 && Gait.of(false).takesKings) return meritOf(NO_MOVE);
  bestHaul = 0;
  bestMerit = NO_MERIT;
  for (let foe = 0; foe < foeCount; foe++) setFree(placeIn(foeSpots, foe), false);
  for (let left = capturers; left; left &= left - 1) {
    capturer = ctz(left);
    const place = placeIn(ownPlaces, capturer);
    const start = Place.at(place).spot;
    setFree(start, true);
    goOn(isKingOn(place), start, ~0, 0, haulAtStart(isKingOn(place)));
    setFree(start, false);
  }
  for (let foe = 0; foe < foeCount; foe++) setFree(placeIn(foeSpots, foe), true);
  return bestMerit;
}

/** Follows every route that goes on from a spot in one of `turns`, and says whether there is any. */
function goOn(isKing: bool, from: Spot, turns: u32, taken: u32, haul: Haul): bool {
  const gait = Gait.of(isKing);
  let found = false;
  for (let near = inline.always(foesInLine(gait, from, turns)) & ~taken; near; near &= near - 1) {
    const foe = ctz(near);
    const victim = placeIn(foeSpots, foe);
    const way = ctz(u32(load<u8>(gait.reach + from * spotCount + victim)));
    const takesKing = isKingOn(placeIn(foePlaces, foe));
    let over = after(from, way);
    while (isFree(over)) over = after(over, way);
    if (over !== victim || !isFree(after(victim, way)) || (takesKing && !gait.takesKings)) continue;
    found = true;
    setFree(victim, liftsAtOnce);
    inline.always(land(isKing, victim, way, taken | (1 << foe), haulAfter(haul, takesKing)));
    setFree(victim, false);
  }
  return found;
}

/** A bit for each opponent that could be taken from a spot if nothing were in the way. */
function foesInLine(gait: Gait, from: Spot, turns: u32): u32 {
  const reach = gait.reach + from * spotCount;
  let foes: u32 = 0;
  for (let foe = 0; foe < foeCount; foe++)
    foes |= u32((load<u8>(reach + placeIn(foeSpots, foe)) & turns) !== 0) << foe;
  return foes;
}

/** A piece that can go on from one of its landings must. */
function land(isKing: bool, victim: Spot, way: i32, taken: u32, haul: Haul): void {
  let merit = meritOf(NO_MOVE);
  if (i32(popcnt(taken)) < foeCount) {
    const goesFar = Gait.of(isKing).landsAnywhere;
    const turns = turnsAfter(way);
    const left =
      taken & (taken - 1)
        ? rankWithout(foePlaces, foeCount, taken)
        : load<u32>(foeRanksWithout + 4 * ctz(taken));
    let goesOn = false;
    merit = NO_MERIT;
    for (let to = after(victim, way); isFree(to); to = after(to, way)) {
      const asKing = isKing || Place.at(to).crownsInPassing;
      const gait = Gait.of(asKing);
      if (inline.always(foesInLine(gait, to, turns)) & ~taken)
        goesOn = goOn(asKing, to, turns, taken, haul) || goesOn;
      const place = placeAtEnd(to, isKing);
      const half = inline.always(exitTo(capturer, place, taken));
      merit = max(merit, meritOf(half.code(inline.always(rankAfter(place)), left)));
      if (!goesFar) break;
    }
    if (goesOn) return;
  }
  const rank = bestHaul ? rankOf(haul, bestHaul) : 1;
  if (rank < 0) return;
  bestHaul = haul;
  bestMerit = rank > 0 ? merit : max(merit, bestMerit);
}

function rankAfter(place: i32): u32 {
  const at = ranksAfter + 8 * (MOST_PIECES * place + capturer);
  if (load<u32>(at) !== serial) {
    store<u32>(at, serial);
    store<u32>(at, rankMoved(ownPlaces, ownCount, capturer, place), 4);
  }
  return load<u32>(at, 4);
}
