import { Move, Node } from './node';
import { Cells, menReturn, only } from './rules';

/** The draws that need a game's history: repetitions, and up to four move limits with a lane each. */

/** No limit tells larger numbers apart. */
const MOST_MEN = 3;
const MOST_KINGS = 4;
const ARMIES = (MOST_MEN + 1) * (MOST_KINGS + 1);

/** By the two armies after a move, and by whether it was a king's step: the lanes whose limits count it. */
const RUNNING = memory.data(2 * ARMIES * ARMIES * 16, 16);
/** What each lane shows after a move that its limit does not count. */
const IDLE = memory.data(16, 16);

function armyOf(men: i32, kings: i32): i32 {
  return min(men, MOST_MEN) * (MOST_KINGS + 1) + min(kings, MOST_KINGS);
}

function armyIn(node: Node, pieces: Cells): i32 {
  return armyOf(i32(popcnt(pieces & ~node.kings)), i32(popcnt(pieces & node.kings)));
}

function runningAt(own: i32, other: i32, isKingStep: bool): usize {
  return RUNNING + 16 * (2 * (own * ARMIES + other) + i32(isKingStep));
}

export function setIdleLimits(a: i32, b: i32, c: i32, d: i32): void {
  v128.store(IDLE, i32x4(a, b, c, d));
}

export function setRunningLimit(
  lane: i32,
  men: i32,
  kings: i32,
  otherMen: i32,
  otherKings: i32,
  isKingStep: bool,
): void {
  const at = runningAt(armyOf(men, kings), armyOf(otherMen, otherKings), isKingStep);
  store<i32>(at + 4 * lane, -1);
}

export function idleLimits(): v128 {
  return v128.load(IDLE);
}

/**
 * Follows a move into the node after it. A position that comes a second time counts as drawn:
 * whoever chose that can choose it again.
 */
export function isDrawnBy(move: Move, before: Node, node: Node): bool {
  const isKingStep = !move.taken && (before.kings & only(move.from)) !== 0;
  node.undoable = isKingStep || (menReturn && !move.taken && !move.king) ? before.undoable + 1 : 0;
  for (let back = 4; back <= node.undoable; back += 2)
    if (node.plus(-back).key === node.key) return true;
  const running = runningAt(armyIn(node, node.own), armyIn(node, node.foes), isKingStep);
  const fewer = i32x4.sub(before.pliesLeft, i32x4.splat(1));
  node.pliesLeft = v128.bitselect(fewer, idleLimits(), v128.load(running));
  return v128.any_true(i32x4.le_s(node.pliesLeft, i32x4.splat(0)));
}
