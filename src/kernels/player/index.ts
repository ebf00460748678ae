import { idleLimits, isDrawnBy } from './draws';
import { listMoves } from './moves';
import { evaluate, sumAfresh, WEIGHT_COUNT, WEIGHTS } from './network';
import { Move, Node } from './node';
import { Cells } from './rules';
import { probe } from './table';

/** The player's kernel, as `core/player/kernel.ts` sees it. It plays on boards of up to 64 cells. */

export { setIdleLimits, setRunningLimit } from './draws';
export { begin, bestValue, depthDone, think } from './root';
export { setBoard, setGait, setWay } from './rules';
export { nodes } from './search';
export { makeTable } from './table';

export const weightsAt = WEIGHTS;
export const weightCount = WEIGHT_COUNT;

/** Sets the position so many plies before the root. The earliest comes first, and the root last. */
export function setPosition(
  back: i32,
  earlier: i32,
  own: Cells,
  foes: Cells,
  kings: Cells,
  side: i32,
): void {
  const node = Node.at(-back);
  node.set(own, foes, kings, side);
  node.undoable = earlier;
  node.pliesLeft = idleLimits();
  node.moveCount = 0;
}

export function setPliesLeft(a: i32, b: i32, c: i32, d: i32): void {
  Node.at(0).pliesLeft = i32x4(a, b, c, d);
}

export function addMove(from: i32, to: i32, taken: Cells, king: bool, liking: i32): void {
  const root = Node.at(0);
  root.add(from, to, taken, king);
  root.move(root.moveCount - 1).merit = liking;
}

/** The position after one of the root's moves, which names its outcome. */
export function keyAfter(index: i32): u64 {
  return Node.at(0).play(Node.at(0).move(index)).key;
}

/** Which of the root's moves the table holds as best, or -1. */
export function favourite(): i32 {
  const root = Node.at(0);
  const entry = probe(root.key);
  if (!entry) return -1;
  for (let i = 0; i < root.moveCount; i++) if (root.move(i).ends === entry.move) return i;
  return -1;
}

// The rest lets the tests hold the kernel to the rules.

/** Replaces the root's moves with those that the search would list, and counts them. -1 is too many. */
export function listOwnMoves(): i32 {
  return listMoves(Node.at(0)) ? Node.at(0).moveCount : -1;
}

export function drawsAtOnce(index: i32): bool {
  const root = Node.at(0);
  const move: Move = root.move(index);
  return isDrawnBy(move, root, root.play(move));
}

/** The network's value of the root, or with an index, of the position after that move. */
export function staticValue(index: i32): i32 {
  const root = Node.at(0);
  sumAfresh(root);
  return evaluate(index < 0 ? root : root.play(root.move(index)));
}
