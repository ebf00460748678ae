import type { Position as CorePosition } from '../core/board/position';
import { columnOf, rowOf, type Square } from '../core/board/square';
import { routeJson } from '../core/notation/json';
import { predicatePosition, solutionOf } from '../core/notation/prolog';
import { parseSize } from '../core/notation/squares';
import { parseWhole } from '../core/problem';
import type { Move } from '../core/rules/moves';
import { routeGraphOf } from '../core/solver/legal-routes';
import { OutOfMemory } from '../core/solver/memory';
import { countingOf, MAX_DEPTH, perft as countSequences } from '../core/lookahead/perft';
import { freeMoves, needsSolver } from '../core/solver/plain-moves';
import { Search } from '../core/solver/search';
import { finish, runFor, take } from '../core/tasks/task';
import { checkedAmount, checkedList, checkedObject, checkedOffset, checkedPair } from './arguments';
import { checked } from './checked';
import { corePosition } from './convert';
import { DamaError } from './error';
import type { Position, Route } from './positions.js';

/** Column and row, both from 1. */
export type Pair = [x: number, y: number];
export type Solution = [end: Pair, left: Pair[], landings: Pair[]];

export interface SolveOptions {
  /** How many routes to return; 100 by default. */
  readonly limit?: number;
  /** How many routes to skip. */
  readonly offset?: number | bigint;
  /** In seconds; 60 by default. */
  readonly timeout?: number;
}

export interface PerftOptions {
  /** Counts routes with one outcome once. */
  readonly merged?: boolean;
  /** Counts a straight run over several pieces once, wherever it lands between them. */
  readonly runsOnce?: boolean;
}

export interface Answer {
  readonly captures: number;
  /** Nothing longer exists. */
  readonly proved: boolean;
  readonly routeCount: bigint;
  /** `routeCount` is exact, not a lower bound. */
  readonly counted: boolean;
  readonly routes: Route[];
}

function withinMemory<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
    throw new DamaError(
      'out-of-memory',
      'There are too many captures to list them all. Use solve().',
    );
  }
}

const allBestRoutes = (position: CorePosition): Move[] => [
  ...(withinMemory(() => finish(routeGraphOf(position)))?.routes() ?? []),
];

/** Every longest capture of a white queen under Papista rules. */
export function dama(
  n: number,
  queen: readonly [number, number],
  black: readonly (readonly [number, number])[],
): Solution[] {
  const men = checkedList(black, 'black').map((man) => checkedPair(man, 'Each man'));
  const position = checked(() => predicatePosition(parseSize(n), checkedPair(queen, 'queen'), men));
  const pair = (square: Square): Pair => [columnOf(square), rowOf(square)];
  return allBestRoutes(position).map((route) => {
    const [end, left, landings] = solutionOf(position, route);
    return [pair(end), left.map(pair), landings.map(pair)];
  });
}

/** The longest legal captures. When time runs out, the answer says what is not yet certain. */
export function solve(position: Position | string, options: SolveOptions = {}): Answer {
  const { limit = 100, offset = 0, timeout = 60 } = checkedObject(options, 'options');
  const [most, skipped] = [checkedAmount(limit, 'limit'), checkedOffset(offset)];
  const search = new Search(corePosition(position));
  runFor(search.task, checkedAmount(timeout, 'timeout') * 1000);
  const { captures, proved, routeCount, counted } = search.summary();
  const routes = take(search.routes(skipped), most).map(routeJson);
  return { captures, proved, routeCount, counted, routes };
}

/** Every legal route, quiet moves included. */
export function moves(position: Position | string): Route[] {
  const parsed = corePosition(position);
  return Array.from(needsSolver(parsed) ? allBestRoutes(parsed) : freeMoves(parsed), routeJson);
}

/** The number of move sequences of a length. */
export function perft(
  position: Position | string,
  depth: number,
  options: PerftOptions = {},
): number {
  const { merged, runsOnce } = checkedObject(options, 'options');
  const start = corePosition(position);
  const plies = checked(() => parseWhole(depth, 0, MAX_DEPTH, 'depth'));
  return withinMemory(() => countSequences(start, plies, countingOf(merged, runsOnce)));
}
