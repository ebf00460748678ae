import { boardOf } from '../rules/board';
import { outcomeKey, type Move } from '../rules/moves';
import type { Task } from '../search/task';
import type { Search } from './search';

/** Outcomes are found by listing the routes, which has to stop somewhere. */
export const MOST_ROUTES_FOR_OUTCOMES = 250_000;

export interface Outcomes {
  readonly count: number;
  /** The number of the first route that leaves the same position as this one. */
  readonly firstRoute: (move: Move) => number;
}

export function* findOutcomes(search: Search): Task<Outcomes | undefined> {
  if (!search.graph || search.graph.total > MOST_ROUTES_FOR_OUTCOMES) return undefined;
  const board = boardOf(search.position);
  const firsts = new Map<string, number>();
  let number = 0;
  for (const move of search.routes()) {
    const key = outcomeKey(board, move);
    if (!firsts.has(key)) firsts.set(key, number);
    if (++number % 64 === 0) yield;
  }
  return { count: firsts.size, firstRoute: (move) => firsts.get(outcomeKey(board, move))! };
}
