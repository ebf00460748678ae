import { gridOf } from '../rules/grid';
import { outcomeKey, type Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import type { Search } from './search';

/** Outcomes are found by walking the best routes, so either they or their moments must be few enough. */
const MOST_ROUTES = 250_000;
const MOST_NODES = 100_000;

export interface Outcomes {
  readonly count: number;
  /** The number of the first route that leaves the same position as this one. */
  readonly firstRoute: (move: Move) => bigint;
}

export function* findOutcomes({ graph, position }: Search): Task<Outcomes | undefined> {
  if (!graph || (graph.total > MOST_ROUTES && graph.nodeCount > MOST_NODES)) return undefined;
  const grid = gridOf(position);
  const firsts = new Map<string, bigint>();
  let visits = 0;
  for (const { number, move } of graph.firstVisits()) {
    const key = move && outcomeKey(grid, move);
    if (key !== undefined && !firsts.has(key)) firsts.set(key, number);
    if (++visits % 64 === 0) yield;
  }
  return { count: firsts.size, firstRoute: (move) => firsts.get(outcomeKey(grid, move))! };
}
