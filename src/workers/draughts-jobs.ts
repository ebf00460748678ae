import { samePosition, type Position, type Route } from '../core/board/position';
import { sharedLength, type Square } from '../core/board/square';
import { isLongest } from '../core/game/referee';
import { makeAnswer } from '../core/notation/prolog';
import { chainAlong } from '../core/rules/chain';
import type { Move } from '../core/rules/moves';
import { findOutcomes, type Outcomes } from '../core/solver/outcomes';
import { Search, type Summary } from '../core/solver/search';
import { take, within, type Task } from '../core/tasks/task';
import { reporting, type Job } from './job';

export interface ListedRoute {
  readonly number: bigint;
  readonly move: Move;
  /** The first route with this outcome, if that is an earlier one. */
  readonly sameAs: bigint | undefined;
}

export interface Solved {
  readonly summary: Summary;
  readonly rows: readonly ListedRoute[];
  readonly outcomes: number | undefined;
}

interface Solving {
  readonly search: Search;
  outcomes?: Outcomes | undefined;
}

/** Screens that have no Keep going settle for the best found by then. */
const PATIENCE = 3000;

/** Only the latest position is kept, since one search may fill the memory. */
let latest: Solving | undefined;

function solvingOf(position: Position): Solving {
  // A search that has thrown is over without an answer, and must not pass for a finished one.
  if (!latest || latest.search.hasFailed || !samePosition(latest.search.position, position))
    latest = { search: new Search(position) };
  return latest;
}

function report({ search, outcomes }: Solving, offset: bigint, count: number): Solved {
  const rows = take(search.routes(offset), count).map((move, i) => {
    const number = offset + BigInt(i);
    const first = outcomes?.firstRoute(move) ?? number;
    return { number, move, sameAs: first < number ? first : undefined };
  });
  return { summary: search.summary(), rows, outcomes: outcomes?.count };
}

export function* solve(position: Position, rowCount: number): Job<Solved> {
  const solving = solvingOf(position);
  const progress = (): Solved => report(solving, 0n, rowCount);
  yield* reporting(solving.search.task, progress);
  solving.outcomes ??= yield* reporting(findOutcomes(solving.search), progress);
  return progress();
}

/** It solves first if need be, as it must in a worker that replaces a crashed one. */
export function* page(
  position: Position,
  offset: bigint,
  rowCount: number,
): Task<readonly ListedRoute[]> {
  const solving = solvingOf(position);
  yield* within(Infinity, solving.search.task);
  solving.outcomes ??= yield* findOutcomes(solving.search);
  return report(solving, offset, rowCount).rows;
}

/** A position's answer, with its first routes. */
export function* answer(position: Position, rowCount: number): Task<Solved> {
  const solving = solvingOf(position);
  yield* within(PATIENCE, solving.search.task);
  return report(solving, 0n, rowCount);
}

/** A best route that begins with a path, if one is known. */
export function* bestThrough(
  position: Position,
  start: readonly Square[],
): Task<Route | undefined> {
  const { search } = solvingOf(position);
  if (!search.summary().proved || start.length > 0) yield* within(PATIENCE, search.task);
  const { graph } = search;
  const { best } = search.summary();
  if (!graph || !best)
    return best && sharedLength(start, best.path) === start.length ? best : undefined;
  const path = [...start];
  for (
    let [next] = graph.continuations(path);
    next !== undefined;
    [next] = graph.continuations(path)
  )
    path.push(next);
  return isLongest(position, path, search.summary())
    ? chainAlong(position, path).route()
    : undefined;
}

/** For each path, the squares that continue it along a best route. */
export function* bestBranches(
  position: Position,
  paths: readonly (readonly Square[])[],
): Task<Square[][]> {
  const { search } = solvingOf(position);
  yield* within(PATIENCE, search.task);
  const known = search.summary().best?.path ?? [];
  return paths.map(
    (path) =>
      search.graph?.continuations(path) ??
      (sharedLength(path, known) === path.length ? known.slice(path.length, path.length + 1) : []),
  );
}

/** More would not fit a clipboard. The command prints them all. */
const MOST_IN_ANSWER = 10_000;

export function* prologAnswer(position: Position): Task<string | undefined> {
  const { search } = solvingOf(position);
  yield* within(PATIENCE, search.task);
  const { counted, routeCount } = search.summary();
  return counted && routeCount <= MOST_IN_ANSWER
    ? [...makeAnswer(position, search.routes())].join('')
    : undefined;
}
