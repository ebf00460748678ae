import type { Position } from '../board/position';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { OutOfMemory } from './memory';
import { freeMoves, needsSolver } from './plain-moves';
import { RouteGraph } from './route-graph';
import { Search } from './search';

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
