import type { Position } from '../board/position';
import type { Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Task } from '../tasks/task';
import type { AlphaBeta } from './alpha-beta';
import { choiceIn, firstReaching } from './choices';
import { WIN } from './score-table';

/** A move, and the depth at which it keeps its position's value. */
interface Turn {
  readonly move: Move | undefined;
  readonly depth: number;
}

type Finder = (depth: number, least: number) => Task<Move | undefined>;

function* quickestWin(find: Finder, depth: number): Task<Turn> {
  let turn: Turn = { move: undefined, depth };
  for (let less = depth; less >= 0; less--) {
    const move = yield* find(less, WIN);
    if (!move) break;
    turn = { move, depth: less };
  }
  return turn;
}

/** The move that holds out longest is one that is not lost with a little less depth. */
function* slowestLoss(find: Finder, depth: number): Task<Turn> {
  for (let less = depth - 1; less >= 0; less--) {
    const move = yield* find(less, 1 - WIN);
    if (move) return { move, depth: less + 1 };
  }
  return { move: yield* find(0, -WIN), depth: 0 };
}

/**
 * Best play by both sides from a position whose value at `depth` is known, beginning with one of
 * `firsts`. Where the search ignores the limits, the line stops early if only a Frisian king that must
 * rest could keep the value.
 */
export function* bestLine(
  search: AlphaBeta,
  start: Position,
  firsts: readonly Move[],
  { depth, value }: { depth: number; value: number },
): Task<Move[]> {
  const line: Move[] = [];
  let [position, moves] = [start, firsts];
  while (moves.length > 0 && (depth > 0 || moves[0]!.taken.length > 0)) {
    const find: Finder = (at, least) => firstReaching(search, position, moves, at, least);
    const turn =
      Math.abs(value) === WIN
        ? yield* (value > 0 ? quickestWin : slowestLoss)(find, depth)
        : { move: yield* find(depth, value), depth };
    if (!turn.move) break;
    line.push(turn.move);
    position = play(position, turn.move);
    depth = turn.move.taken.length > 0 ? turn.depth : Math.max(0, turn.depth - 1);
    value = -value;
    yield;
    moves = search.likeliestFirst(position, (yield* choiceIn(search, position)).moves);
  }
  return line;
}
