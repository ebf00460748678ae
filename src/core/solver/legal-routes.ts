import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { gridOf, hasKing, type Grid } from '../rules/grid';
import {
  capturers,
  deadEnds,
  legalMovesWithin,
  moveOf,
  quietMoves,
  type Move,
} from '../rules/moves';
import { weighsCaptures } from '../rules/priority';
import type { Task } from '../tasks/task';
import { OutOfMemory } from './memory';
import { RouteGraph } from './route-graph';
import { Search } from './search';

/** Where the rules weigh what is taken, the legal captures are the solver's answer and no more. */
export const needsSolver = (position: Position): boolean =>
  weighsCaptures(RULE_SETS[position.rules]) && capturers(gridOf(position)).length > 0;

/** The legal moves one at a time, for a position that does not need the solver. */
export function* freeMoves(position: Position): Generator<Move, void> {
  const grid = gridOf(position);
  const starts = capturers(grid);
  if (starts.length === 0) return yield* quietMoves(grid);
  const kings = grid.rules.priority.includes('byKing')
    ? starts.filter((start) => hasKing(grid, start))
    : [];
  for (const chain of deadEnds(grid, kings.length > 0 ? kings : starts)) {
    if (chain && !chain.couldHaveGoneOn()) yield moveOf(chain);
  }
}

/** A plain search of this many hops takes a few milliseconds. Past it, the solver is quicker. */
const FEW_HOPS = 5000;

/** The legal moves, unless the captures are too many for a plain search. */
export const fewLegalMoves = (grid: Grid): Move[] | undefined => legalMovesWithin(grid, FEW_HOPS);

/** Every best capture, numbered. It throws `OutOfMemory` where they cannot be counted. */
export function* routeGraphOf(position: Position): Task<RouteGraph | undefined> {
  const search = new Search(position);
  for (const _ of search.task) {
    if (search.outOfMemory) break;
    yield;
  }
  if (search.outOfMemory) throw new OutOfMemory();
  return search.graph;
}

/** Every legal move of any position, one at a time, with nothing at each pause. */
export function* legalRoutes(position: Position): Generator<Move | void, void> {
  if (needsSolver(position)) yield* (yield* routeGraphOf(position))!.routes();
  else yield* freeMoves(position);
}

/** The solver's pauses come every fraction of a millisecond. */
const MOST_PAUSES = 500;

/** Every legal move, unless they are more than `most` or slow to count. */
export function legalRoutesWithin(position: Position, most: number): Move[] | undefined {
  const moves: Move[] = [];
  let pauses = 0;
  for (const move of legalRoutes(position)) {
    if (move ? moves.push(move) > most : ++pauses > MOST_PAUSES) return undefined;
  }
  return moves;
}
