import type { Position as CorePosition } from '../core/board/position';
import { columnOf, rowOf, type Square } from '../core/board/square';
import { parseFen } from '../core/notation/fen';
import { positionJson, routeJson } from '../core/notation/json';
import { predicatePosition, solutionOf } from '../core/notation/prolog';
import { readDiagrams } from '../core/reader/read';
import { parseRules, parseSize } from '../core/notation/squares';
import { parseWhole } from '../core/problem';
import type { Move } from '../core/rules/moves';
import { countingOf, MAX_DEPTH, perft as countSequences } from '../core/solver/perft';
import { RULES_IDS, type RulesId } from '../core/board/rule-sets.js';
import { runFor, take } from '../core/tasks/task';
import { freeMoves, needsSolver } from '../core/solver/legal-routes';
import { Search } from '../core/solver/search';
import { describeSkipped } from '../i18n/problems';
import { ENGLISH } from '../i18n/translate';
import { checked } from './checked';
import { DamaError } from './error';

export type Rules = RulesId;
export const RULES: readonly Rules[] = RULES_IDS;

/** Column and row, both from 1. */
export type Pair = [x: number, y: number];
export type Solution = [end: Pair, left: Pair[], landings: Pair[]];

export interface Position {
  readonly rules: Rules;
  readonly size: number;
  readonly fen: string;
}

export interface Route {
  readonly path: string[];
  readonly taken: string[];
}

/** For what the text does not say itself. */
export interface ReadOptions {
  readonly rules?: Rules;
  readonly size?: number;
}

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

function allBestRoutes(position: CorePosition): Move[] {
  const search = new Search(position);
  while (!search.task.next().done && !search.outOfMemory);
  if (search.outOfMemory)
    throw new DamaError(
      'out-of-memory',
      'There are too many captures to list them all. Use solve().',
    );
  return [...search.routes()];
}

/** Every longest capture of a white queen under Papista rules. */
export function dama(
  n: number,
  queen: readonly [number, number],
  black: readonly (readonly [number, number])[],
): Solution[] {
  const place = ([column, row]: readonly [number, number]): { column: number; row: number } => ({
    column,
    row,
  });
  const position = checked(() => predicatePosition(parseSize(n), place(queen), black.map(place)));
  const pair = (square: Square): Pair => [columnOf(square), rowOf(square)];
  return allBestRoutes(position).map((route) => {
    const [end, left, landings] = solutionOf(position, route);
    return [pair(end), left.map(pair), landings.map(pair)];
  });
}

/** Every position in a text. It throws at the first that cannot be read. */
export function readPositions(text: string, options: ReadOptions = {}): Position[] {
  const rules = checked(() => options.rules && parseRules(options.rules));
  const size = checked(() => (options.size === undefined ? undefined : parseSize(options.size)));
  return Array.from(readDiagrams(text, { rules, size, queryRules: rules }), (reading) => {
    if (reading.kind === 'skipped')
      throw new DamaError(reading.problem.kind, describeSkipped(ENGLISH, reading));
    return positionJson(reading.diagram.position);
  });
}

export function readPosition(text: string, options?: ReadOptions): Position {
  const [position, ...others] = readPositions(text, options);
  if (position && others.length === 0) return position;
  throw new DamaError(
    'not-one-position',
    'The text must hold exactly one position. Use readPositions().',
  );
}

function parse(position: Position | string): CorePosition {
  const { rules, size, fen } = typeof position === 'string' ? readPosition(position) : position;
  return checked(() => parseFen(fen, { rules: parseRules(rules), size: parseSize(size) }));
}

/** The longest legal captures. When time runs out, the answer says what is not yet certain. */
export function solve(
  position: Position | string,
  { limit = 100, offset = 0, timeout = 60 }: SolveOptions = {},
): Answer {
  checked(() => parseWhole(String(offset), 0, Infinity, 'offset'));
  const search = new Search(parse(position));
  runFor(search.task, timeout * 1000);
  const { captures, proved, routeCount, counted } = search.summary();
  const routes = take(search.routes(BigInt(offset)), limit).map(routeJson);
  return { captures, proved, routeCount, counted, routes };
}

/** Every legal route, quiet moves included. */
export function moves(position: Position | string): Route[] {
  const parsed = parse(position);
  return Array.from(needsSolver(parsed) ? allBestRoutes(parsed) : freeMoves(parsed), routeJson);
}

/** The number of move sequences of a length. */
export function perft(
  position: Position | string,
  depth: number,
  { merged, runsOnce }: PerftOptions = {},
): number {
  return countSequences(
    parse(position),
    checked(() => parseWhole(depth, 0, MAX_DEPTH, 'depth')),
    countingOf(merged, runsOnce),
  );
}
