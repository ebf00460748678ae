import { columnOf, MAX_SIZE, rowOf, squareAt, squareName, type Square } from '../board/square';
import { Refusal } from '../problem';

export const MAX_COUNTED = 20;
export const MAX_BY_HAND = MAX_SIZE;
export const MAX_CONSTRUCTED = 1_000_000;

/** The row of each column's queen. */
export type Solution = readonly number[];

export interface QueensQuestion {
  readonly size: number;
  /** Queens that every solution must have. */
  readonly fixed: readonly Square[];
  /** If there are any, a solution must have a queen on at least one. */
  readonly oneOf: readonly Square[];
}

export const isUnconstrained = ({ fixed, oneOf }: QueensQuestion): boolean =>
  fixed.length + oneOf.length === 0;

export function attacks(a: Square, b: Square): boolean {
  const [columns, rows] = [columnOf(a) - columnOf(b), rowOf(a) - rowOf(b)];
  return a !== b && (columns === 0 || rows === 0 || Math.abs(columns) === Math.abs(rows));
}

export const clashes = (queens: readonly Square[]): [Square, Square][] =>
  queens.flatMap((a, i) =>
    queens
      .slice(i + 1)
      .filter((b) => attacks(a, b))
      .map((b): [Square, Square] => [a, b]),
  );

export function firstClash(queens: readonly Square[]): [Square, Square] | undefined {
  for (const queen of queens) {
    const rival = queens.find((other) => attacks(queen, other));
    if (rival !== undefined) return [queen, rival];
  }
  return undefined;
}

export function checkFixed(fixed: readonly Square[]): void {
  const clash = firstClash(fixed);
  if (clash)
    throw new Refusal('queens-clash', { text: squareName(clash[0]), other: squareName(clash[1]) });
}

export const queensOf = (solution: Solution): Square[] =>
  solution.map((row, i) => squareAt(i + 1, row));

export function satisfies(solution: Solution, { fixed, oneOf }: QueensQuestion): boolean {
  const holds = (square: Square): boolean => solution[columnOf(square) - 1] === rowOf(square);
  return fixed.every(holds) && (oneOf.length === 0 || oneOf.some(holds));
}

export const makeSolution = (solution: Solution): string => `[${solution.join(',')}]`;

/** The solution under each of the board's eight turns and reflections. */
export function images(solution: Solution): Solution[] {
  const transposed = [...solution];
  solution.forEach((row, i) => (transposed[row - 1] = i + 1));
  return [solution, transposed]
    .flatMap((rows) => [rows, rows.toReversed()])
    .flatMap((rows) => [rows, rows.map((row) => rows.length + 1 - row)]);
}

/** One solution in linear time: even rows, then odd, with a fix for two sizes in every six. */
export function constructSolution(size: number): Solution | undefined {
  if (size === 2 || size === 3) return undefined;
  const from = (first: number): number[] =>
    Array.from({ length: Math.floor((size - first) / 2) + 1 }, (_, i) => first + 2 * i);
  if (size % 6 === 2) return from(2).concat([3, 1], from(7), [5]);
  if (size % 6 === 3) return from(4).concat([2], from(5), [1, 3]);
  return from(2).concat(from(1));
}
