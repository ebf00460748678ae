import { isDrawnBy } from './draws';
import { canStep, capturersOf, listCaptures, listSteps } from './moves';
import { evaluate } from './network';
import { LONGEST_LINE, Move, Node } from './node';
import { choose, rate, reward } from './order';
import { only } from './rules';
import { AT_LEAST, AT_MOST, probe, record } from './table';

/**
 * Alpha-beta that looks less deep at what seems bad, so it proves nothing. It pauses by unwinding:
 * when it is asked again, the transposition table brings it back to the same place.
 */

/** It is asked after about each millisecond's work. */
declare function mayGoOn(): bool;

export const WIN = 32_000;
export const SURE_WIN = WIN - 5000;

const NODES_PER_ASKING: u64 = 4096;
/** A capture with too many routes to list takes a lot. */
const CROWDED_GAIN = 1000;
/** From this depth, a shallow search that beats the bound by a margin for each depth stands in for the deep one. */
const CUT_DEPTH = 3;
const CUT_MARGIN = 10;

export let nodes: u64 = 0;
/** The last value is void, since `mayGoOn` said no. */
export let isInterrupted = false;

export function resume(): void {
  isInterrupted = false;
}

/** The table stores a win's distance from the entry's own position; the search counts from the root. */
function seenFrom(value: i32, plies: i32): i32 {
  return value >= SURE_WIN ? value - plies : value <= -SURE_WIN ? value + plies : value;
}

/** The value of a move, which is only a bound if it is not between `alpha` and `beta`. */
export function after(node: Node, ply: i32, move: Move, depth: i32, alpha: i32, beta: i32): i32 {
  const next = node.play(move);
  if (++nodes % NODES_PER_ASKING === 0 && !mayGoOn()) isInterrupted = true;
  if (isInterrupted) return 0;
  if (!isDrawnBy(move, node, next)) return -search(next, ply + 1, depth, -beta, -alpha, true);
  return canStep(next) || capturersOf(next, next.side) ? 0 : WIN - ply - 1;
}

function search(node: Node, ply: i32, depth: i32, alpha: i32, beta: i32, mayCut: bool): i32 {
  const capturers = capturersOf(node, node.side);
  if (!capturers && !canStep(node)) return ply - WIN;
  if (ply === LONGEST_LINE) return evaluate(node);
  if (capturers) {
    if (!listCaptures(node, capturers)) return evaluate(node) + CROWDED_GAIN;
    if (node.moveCount === 1) return after(node, ply, node.move(0), depth, alpha, beta);
  } else if (depth <= 0) {
    // At the horizon a threat is answered once, since a piece may hang.
    if (depth < 0 || !capturersOf(node, node.side ^ 1)) return evaluate(node);
  }

  let favourite = 0;
  const entry = depth > 0 ? probe(node.key) : null;
  if (entry) {
    const value = seenFrom(entry.value, ply);
    const needed = value >= beta ? AT_LEAST : value <= alpha ? AT_MOST : AT_LEAST | AT_MOST;
    if (i32(entry.depth) >= depth && (entry.bounds & needed) === needed) return value;
    favourite = entry.move;
  }
  if (mayCut && depth >= CUT_DEPTH && beta === alpha + 1 && abs(beta) < SURE_WIN / 2) {
    const margin = CUT_MARGIN * depth;
    const shallow = search(node, ply, (2 * depth) / 5, alpha + margin, beta + margin, false);
    if (shallow >= beta + margin) return shallow < SURE_WIN ? shallow - margin : shallow;
  }
  if (!capturers) listSteps(node);
  rate(node, favourite);
  return bestOf(node, ply, depth, alpha, beta);
}

function bestOf(node: Node, ply: i32, depth: i32, alpha: i32, beta: i32): i32 {
  const isWide = beta > alpha + 1;
  const captures = node.move(0).taken !== 0;
  const next = captures && depth <= 1 ? min(depth, 0) : depth - 1;
  let best = -WIN;
  let bestMove = 0;
  for (let i = 0; i < node.moveCount && best < beta; i++) {
    const move = choose(node, i);
    const least = max(alpha, best);
    const crowns = move.king && !(node.kings & only(move.from));
    const isLate = depth >= 2 && !captures && !crowns && i >= (isWide ? 3 : 1);
    const reduction = !isLate ? 0 : !isWide && i >= 4 && depth > 2 ? 2 : 1;
    const isTested = reduction > 0 || (isWide && i > 0);
    let value = isTested ? after(node, ply, move, next - reduction, least, least + 1) : WIN;
    if (value > least) value = after(node, ply, move, next, least, beta);
    if (isInterrupted) return 0;
    if (value > least) bestMove = move.ends;
    best = max(best, value);
    if (value >= beta && !captures) reward(node, i, max(1, depth));
  }
  const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
  if (depth > 0) record(node.key, depth, seenFrom(best, -ply), bounds, bestMove);
  return best;
}
