import { Haul, haulAfter, haulAtStart, hasRoomForHop, rankOf } from '../shared/hauls';
import { MOST_MOVES, Node } from './node';
import { board, Cells, firstOf, Gait, lifted, only, Way } from './rules';

/** Lists a node's moves, one for each outcome. It knows nothing of a king that must rest. */

/** A capture with more landings than this is not worth listing in a search. */
const MOST_LANDINGS = 3000;

// The capture in progress.
let start = 0;
let bestHaul: Haul = 0;
let landingsLeft = 0;

function freeIn(node: Node): Cells {
  return board & ~(node.own | node.foes);
}

/** Those of `pieces` that can take one of `prey`. */
function capturersAmong(pieces: Cells, gait: Gait, prey: Cells, free: Cells): Cells {
  let found: Cells = 0;
  for (let ways = gait.hops; ways; ways &= ways - 1) {
    const way = Way.at(ctz(ways));
    let behind = way.before(prey & way.before(free));
    found |= behind;
    if (gait.flies) while (behind) found |= behind = way.before(behind & free);
  }
  return found & pieces;
}

/** The pieces of a side that could capture if it were its turn. */
export function capturersOf(node: Node, side: i32): Cells {
  const own = node.piecesOf(side);
  const foes = node.piecesOf(side ^ 1);
  const kings = node.kings;
  const free = freeIn(node);
  const man = Gait.of(side, false);
  const men = capturersAmong(own & ~kings, man, man.takesKings ? foes : foes & ~kings, free);
  return own & kings ? men | capturersAmong(own & kings, Gait.of(side, true), foes, free) : men;
}

/** It says whether they were few enough. */
export function listCaptures(node: Node, capturers: Cells): bool {
  node.moveCount = 0;
  landingsLeft = MOST_LANDINGS;
  for (let left = capturers; left; left &= left - 1) {
    start = firstOf(left);
    const isKing = (node.kings & only(start)) !== 0;
    goOn(node, isKing, start, ~0, freeIn(node) | only(start), 0, haulAtStart(isKing));
  }
  return landingsLeft > 0;
}

/** Follows every route that goes on from a cell in one of `turns`, and says whether there is any. */
function goOn(
  node: Node,
  isKing: bool,
  cell: i32,
  turns: u32,
  free: Cells,
  taken: Cells,
  haul: Haul,
): bool {
  if (!hasRoomForHop(haul)) landingsLeft = 0;
  if (--landingsLeft <= 0) return true;
  const gait = Gait.of(node.side, isKing);
  const prey = node.foes & ~taken & (gait.takesKings ? board : ~node.kings);
  let found = false;
  for (let ways = gait.hops & turns; ways; ways &= ways - 1) {
    const way = Way.at(ctz(ways));
    const victim = prey & (gait.flies ? way.obstacle(cell, free) : way.after(only(cell)));
    const behind = way.after(victim) & free;
    if (!behind) continue;
    found = true;
    const landings = gait.landsAnywhere ? way.slide(firstOf(victim), free) : behind;
    const more = haulAfter(haul, (victim & node.kings) !== 0);
    const freed = free | (victim & lifted);
    let goesOn = false;
    for (let left = landings; left; left &= left - 1) {
      const landing = firstOf(left);
      const asKing = isKing || (gait.crownedInPassing & only(landing)) !== 0;
      if (goOn(node, asKing, landing, way.turns, freed, taken | victim, more)) goesOn = true;
    }
    for (let left = goesOn ? 0 : landings; left; left &= left - 1) {
      const isCrowned = (gait.crownedAtEnd & only(firstOf(left))) !== 0;
      addCapture(node, firstOf(left), taken | victim, isKing || isCrowned, more);
    }
  }
  return found;
}

function addCapture(node: Node, end: i32, taken: Cells, king: bool, haul: Haul): void {
  const rank = node.moveCount > 0 ? rankOf(haul, bestHaul) : 1;
  if (rank < 0) return;
  if (rank > 0) node.moveCount = 0;
  bestHaul = haul;
  for (let i = 0; i < node.moveCount; i++) {
    const twin = node.move(i);
    if (twin.taken === taken && twin.from === start && twin.to === end && twin.king === king)
      return;
  }
  if (node.moveCount < MOST_MOVES) node.add(start, end, taken, king);
  else landingsLeft = 0;
}

export function listSteps(node: Node): void {
  const free = freeIn(node);
  const men = node.own & ~node.kings;
  const man = Gait.of(node.side, false);
  node.moveCount = 0;
  for (let ways = man.steps; ways; ways &= ways - 1) {
    const way = Way.at(ctz(ways));
    for (let ends = way.after(men) & free; ends; ends &= ends - 1) {
      const to = firstOf(ends);
      node.add(to - way.step, to, 0, (man.crownedAtEnd & only(to)) !== 0);
    }
  }
  const king = Gait.of(node.side, true);
  for (let kings = node.own & node.kings; kings; kings &= kings - 1) {
    const from = firstOf(kings);
    for (let ways = king.steps; ways; ways &= ways - 1) {
      const way = Way.at(ctz(ways));
      let ends = king.flies ? way.slide(from, free) : way.after(only(from)) & free;
      for (; ends; ends &= ends - 1) node.add(from, firstOf(ends), 0, true);
    }
  }
}

export function canStep(node: Node): bool {
  const free = freeIn(node);
  const ofMen = Gait.of(node.side, false).steps;
  for (let ways = Gait.of(node.side, true).steps; ways; ways &= ways - 1) {
    const movers = (ofMen >> ctz(ways)) & 1 ? node.own : node.own & node.kings;
    if (Way.at(ctz(ways)).after(movers) & free) return true;
  }
  return false;
}

/** Either kind. It says whether they were few enough. */
export function listMoves(node: Node): bool {
  const capturers = capturersOf(node, node.side);
  if (capturers) return listCaptures(node, capturers);
  listSteps(node);
  return true;
}
