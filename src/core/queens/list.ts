import {
  columnOf,
  comparePaths,
  mirrorSquare,
  rowOf,
  squareAt,
  type Square,
} from '../board/square';
import { attacks, images, satisfies, type QueensQuestion, type Solution } from './question';
import type { Strategy } from './strategies';

/** Solutions in a strategy's order, with `undefined` now and then so that a caller can pause. */
export type Listing = Generator<Solution | undefined, void>;

const STEPS_PER_PAUSE = 20_000;

function* byColumn(
  size: number,
  fixed: readonly Square[],
  isHopeless: (rows: readonly number[], column: number) => boolean,
): Listing {
  const barred = new Uint8Array(squareAt(size + 1, 0)).map((_, square) =>
    Number(fixed.some((queen) => attacks(queen, square))),
  );
  const [inRow, rising, falling] = [
    new Uint8Array(size + 1),
    new Uint8Array(2 * size + 1),
    new Uint8Array(2 * size + 1),
  ];
  const rows = Array<number>(size).fill(0);
  const mark = (column: number, row: number, used: number): void => {
    inRow[row] = rising[column - row + size] = falling[column + row] = used;
  };

  for (let column = 1, steps = 0; column > 0;) {
    let row = rows[column - 1]!;
    if (row > 0) mark(column, row, 0);
    do row++;
    while (
      row <= size &&
      inRow[row]! |
        rising[column - row + size]! |
        falling[column + row]! |
        barred[squareAt(column, row)]!
    );
    if (row > size) {
      rows[--column] = 0;
      continue;
    }
    rows[column - 1] = row;
    mark(column, row, 1);
    if (column === size) yield [...rows];
    else if (!isHopeless(rows, column)) column++;
    if (++steps % STEPS_PER_PAUSE === 0) yield;
  }
}

function hasSharedDiagonal(rows: readonly number[]): boolean {
  for (let a = 1; a < rows.length; a++) {
    for (let b = 0; b < a; b++) if (Math.abs(rows[a]! - rows[b]!) === a - b) return true;
  }
  return false;
}

function* byPermutation(size: number): Listing {
  const rows = Array.from({ length: size }, (_, i) => i + 1);
  // Row `i + 1` stands this far into the permutation of the rows from it on.
  const places = Array<number>(size).fill(0);
  for (let steps = 1; ; steps++) {
    if (!hasSharedDiagonal(rows)) yield [...rows];
    if (steps % STEPS_PER_PAUSE === 0) yield;
    let head = 0;
    for (; places[head] === size - 1 - head; head++) {
      rows.splice(head, 0, rows.pop()!);
      places[head] = 0;
    }
    if (head === size) return;
    const at = head + places[head]!++;
    [rows[at], rows[at + 1]] = [rows[at + 1]!, rows[at]!];
  }
}

/** The same solutions, in the same order, as stepping through the strategy, but much sooner. */
export function* listSolutions(question: QueensQuestion, strategy: Strategy = 'domains'): Listing {
  const { size } = question;
  // `pairs` is `domains` seen in a mirror.
  const facing = (square: Square): Square =>
    strategy === 'pairs' ? mirrorSquare(square, size) : square;
  const marks = question.oneOf.map(facing);
  const missesMarks = (rows: readonly number[], column: number): boolean =>
    marks.length > 0 &&
    marks.every((mark) => columnOf(mark) <= column && rows[columnOf(mark) - 1] !== rowOf(mark));

  const listing =
    strategy === 'permutations'
      ? byPermutation(size)
      : byColumn(size, question.fixed.map(facing), missesMarks);
  for (const rows of listing) {
    const solution = strategy === 'pairs' ? rows?.toReversed() : rows;
    yield solution && satisfies(solution, question) ? solution : undefined;
  }
}

/** Whether no turn or reflection that also answers the question comes earlier. */
export const leadsItsClass = (solution: Solution, question: QueensQuestion): boolean =>
  images(solution).every(
    (image) => comparePaths(image, solution) >= 0 || !satisfies(image, question),
  );
