/** Column and row packed in one number. Comparing two gives the order of routes. */
export type Square = number;

/** The difference between two squares, such as one step along a diagonal. */
export type Direction = number;

export const MAX_SIZE = 64;

/** Twice the largest board, so that a step off the top or bottom never wraps onto it. */
export const COLUMN_STEP = 128;

export const squareAt = (column: number, row: number): Square => column * COLUMN_STEP + row;
export const columnOf = (square: Square): number => square >> 7;
export const rowOf = (square: Square): number => square & 127;
export const ascending = (a: number, b: number): number => a - b;

export const fitsBoard = (column: number, row: number, size: number): boolean =>
  [column, row].every((value) => Number.isInteger(value) && value >= 1 && value <= size);

export const isOnBoard = (square: Square, size: number): boolean =>
  fitsBoard(columnOf(square), rowOf(square), size);

export const hasColourOfA1 = (square: Square): boolean =>
  (columnOf(square) + rowOf(square)) % 2 === 0;

export const mirrorSquare = (square: Square, size: number): Square =>
  squareAt(size + 1 - columnOf(square), rowOf(square));

/** The number of king's steps between two squares. */
export const distance = (a: Square, b: Square): number =>
  Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)));

/** 1, 2, … up to `count`. */
export const oneTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);

export const allSquares = (size: number): Square[] =>
  oneTo(size).flatMap((column) => oneTo(size).map((row) => squareAt(column, row)));

export function columnName(column: number): string {
  const letter = String.fromCharCode(97 + ((column - 1) % 26));
  return column > 26 ? columnName(Math.floor((column - 1) / 26)) + letter : letter;
}

export const squareName = (square: Square): string => columnName(columnOf(square)) + rowOf(square);

export const squarePair = (square: Square): string => `${columnOf(square)}/${rowOf(square)}`;

/** How many squares two paths share from their start. */
export function sharedLength(a: readonly Square[], b: readonly Square[]): number {
  const parting = a.findIndex((square, i) => square !== b[i]);
  return parting < 0 ? a.length : parting;
}

export function comparePaths(a: readonly Square[], b: readonly Square[]): number {
  const shared = sharedLength(a, b);
  return (a[shared] ?? 0) - (b[shared] ?? 0);
}

/** Where a square comes to be when the board is turned round. */
export const opposite = (square: Square, size: number): Square =>
  squareAt(size + 1 - columnOf(square), size + 1 - rowOf(square));
