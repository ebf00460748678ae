import { columnOf, oneTo, rowOf, squareAt, type Square } from '../board/square';
import { Refusal } from '../problem';
import type { Backtracking } from '../tasks/backtracking';
import type { Task } from '../tasks/task';
import { attacks, firstClash, queensOf } from './question';

export const STRATEGIES = ['pairs', 'permutations', 'domains'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export function parseStrategy(text: string): Strategy {
  const strategy = STRATEGIES.find((name) => name === text.toLowerCase());
  if (!strategy) throw new Refusal('unknown-strategy', { text, other: STRATEGIES.join(', ') });
  return strategy;
}

/** A strategy's search, as a tree whose choices are rows, or for `permutations` places in a list. */
export interface QueensTree extends Backtracking {
  /** The queens on the board after these choices. */
  queens(path: readonly number[]): Square[];
  /** The queen that the last choice added. */
  newest(path: readonly number[]): Square | undefined;
  /** The two queens that make the search reject the last choice. */
  conflict(path: readonly number[]): [Square, Square] | undefined;
}

/** The numbers of a square's two diagonals, u and v. */
export const rising = (square: Square): number => columnOf(square) - rowOf(square);
export const falling = (square: Square): number => columnOf(square) + rowOf(square);

function columnByColumn(
  size: number,
  columnAt: (depth: number) => number,
  rows: (path: readonly number[]) => number[],
  rivalOf: (placed: readonly Square[], newest: Square) => Square | undefined,
): QueensTree {
  const queens = (path: readonly number[]): Square[] =>
    path.map((row, depth) => squareAt(columnAt(depth), row));
  const conflict: QueensTree['conflict'] = (path) => {
    const placed = queens(path);
    const newest = placed.pop()!;
    const rival = rivalOf(placed, newest);
    return rival === undefined ? undefined : [newest, rival];
  };
  return {
    depth: size,
    queens,
    conflict,
    newest: (path) => queens(path).at(-1),
    choices: (path) => (path.length < size ? rows(path) : []),
    accepts: (path) => !conflict(path),
  };
}

/** The rows go in from the last to the first, each at the place that its choice names. */
function byPermutation(size: number): QueensTree {
  const queens = (path: readonly number[]): Square[] => {
    const rows: number[] = [];
    path.forEach((place, depth) => rows.splice(place - 1, 0, size - depth));
    return queensOf(rows);
  };
  const conflict: QueensTree['conflict'] = (path) =>
    path.length < size ? undefined : firstClash(queens(path));
  return {
    depth: size,
    queens,
    conflict,
    newest: (path) => queens(path)[(path.at(-1) ?? 0) - 1],
    choices: (path) => (path.length < size ? oneTo(path.length + 1) : []),
    accepts: (path) => !conflict(path),
  };
}

export function queensTree(strategy: Strategy, size: number): QueensTree {
  if (strategy === 'permutations') return byPermutation(size);
  if (strategy === 'pairs')
    return columnByColumn(
      size,
      (depth) => size - depth,
      () => oneTo(size),
      (placed, newest) => placed.findLast((queen) => attacks(queen, newest)),
    );
  return columnByColumn(
    size,
    (depth) => depth + 1,
    (path) => oneTo(size).filter((row) => !path.includes(row)),
    (placed, newest) =>
      placed.find((queen) => rising(queen) === rising(newest)) ??
      placed.find((queen) => falling(queen) === falling(newest)),
  );
}

/** How many queens a strategy tries before it has seen every solution. */
export function* countTries(tree: QueensTree, path: readonly number[] = []): Task<number> {
  const choices = tree.choices(path);
  let tries = choices.length;
  if (path.length === tree.depth - 1) return tries;
  if (path.length === tree.depth - 5) yield;
  for (const choice of choices) {
    const deeper = [...path, choice];
    if (tree.accepts(deeper)) tries += yield* countTries(tree, deeper);
  }
  return tries;
}
