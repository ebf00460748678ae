import { samePosition, type Position } from '../core/board/position';
import { sharedLength, type Square } from '../core/board/square';
import { makeAnswer } from '../core/notation/prolog';
import { generatePuzzles, type PuzzleRequest, type Puzzles } from '../core/puzzles/generate';
import type { Move } from '../core/rules/moves';
import { take, within, type Task } from '../core/tasks/task';
import { findOutcomes, type Outcomes } from '../core/solver/outcomes';
import { Search, type Summary } from '../core/solver/search';
import { reporting, type Job } from './job';

export interface Row {
  readonly number: bigint;
  readonly move: Move;
  /** The first route with this outcome, if that is an earlier one. */
  readonly sameAs: bigint | undefined;
}

export interface Solved {
  readonly summary: Summary;
  readonly rows: readonly Row[];
  readonly outcomes: number | undefined;
}

interface Session {
  readonly search: Search;
  outcomes?: Outcomes | undefined;
}

/** Screens that have no Keep going settle for the best found by then. */
const PATIENCE = 3000;

/** Only the latest position is kept, since one search may fill the memory. */
let latest: Session | undefined;

function sessionFor(position: Position): Session {
  // A search that has thrown is over without an answer, and must not pass for a finished one.
  if (!latest || latest.search.hasFailed || !samePosition(latest.search.position, position))
    latest = { search: new Search(position) };
  return latest;
}

function report({ search, outcomes }: Session, offset: bigint, count: number): Solved {
  const rows = take(search.routes(offset), count).map((move, i) => {
    const number = offset + BigInt(i);
    const first = outcomes?.firstRoute(move) ?? number;
    return { number, move, sameAs: first < number ? first : undefined };
  });
  return { summary: search.summary(), rows, outcomes: outcomes?.count };
}

export function* solve(position: Position, rowCount: number): Job<Solved> {
  const session = sessionFor(position);
  const progress = (): Solved => report(session, 0n, rowCount);
  yield* reporting(session.search.task, progress);
  session.outcomes ??= yield* reporting(findOutcomes(session.search), progress);
  return progress();
}

/** It solves first if need be, as it must in a worker that replaces a crashed one. */
export function* page(position: Position, offset: bigint, rowCount: number): Task<readonly Row[]> {
  const session = sessionFor(position);
  yield* within(Infinity, session.search.task);
  session.outcomes ??= yield* findOutcomes(session.search);
  return report(session, offset, rowCount).rows;
}

/** The answer of each position, with its first routes. */
export function* answers(positions: readonly Position[], rowCount: number): Task<Solved[]> {
  const all: Solved[] = [];
  for (const position of positions) {
    const session = sessionFor(position);
    yield* within(PATIENCE, session.search.task);
    all.push(report(session, 0n, rowCount));
    yield;
  }
  return all;
}

/** For each path, the squares that continue it along a best route. */
export function* bestBranches(
  position: Position,
  paths: readonly (readonly Square[])[],
): Task<Square[][]> {
  const { search } = sessionFor(position);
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
  const { search } = sessionFor(position);
  yield* within(PATIENCE, search.task);
  const { counted, routeCount } = search.summary();
  return counted && routeCount <= MOST_IN_ANSWER
    ? [...makeAnswer(position, search.routes())].join('')
    : undefined;
}

export const puzzles = (request: PuzzleRequest): Job<Puzzles, number> =>
  reporting(generatePuzzles(request), (count) => count);
