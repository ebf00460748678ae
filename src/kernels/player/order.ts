import { Move, Node } from './node';
import { CELL_COUNT } from './rules';

/** Guesses which move will settle a position. A wrong guess costs only time. */

/** A position that the first few moves have not settled seldom is, so the rest stay as they are. */
const CHOSEN_MOVES = 6;

const ENDS = CELL_COUNT * CELL_COUNT + 1;
/** For each side, how much each quiet move has settled. */
const HISTORY = memory.data(2 * ENDS * 4);

function historyOf(node: Node, move: Move): usize {
  return HISTORY + 4 * (node.side * ENDS + move.ends);
}

export function rate(node: Node, favourite: i32): void {
  for (let i = 0; i < node.moveCount; i++) {
    const move = node.move(i);
    const merit = move.taken ? i32(popcnt(move.taken)) : load<i32>(historyOf(node, move));
    move.merit = move.ends === favourite ? i32.MAX_VALUE : merit;
  }
}

/** Brings the likeliest of the moves from `index` on to that place. */
export function choose(node: Node, index: i32): Move {
  if (index >= CHOSEN_MOVES) return node.move(index);
  let chosen = index;
  let most = node.move(index).merit;
  for (let i = index + 1; i < node.moveCount; i++) {
    const merit = node.move(i).merit;
    chosen = select(i, chosen, merit > most);
    most = max(merit, most);
  }
  node.swap(index, chosen);
  return node.move(index);
}

/** The quiet move at `index` settled its position, and those before it did not. */
export function reward(node: Node, index: i32, depth: i32): void {
  const gain = depth * depth;
  for (let i = 0; i <= index; i++) {
    const at = historyOf(node, node.move(i));
    const merit = load<i32>(at);
    // Each change also lets a share of the old merit fade.
    store<i32>(at, merit + 32 * (i === index ? gain : -gain) - ((merit * min(gain, 128)) >> 9));
  }
}
