import { columnOf, comparePaths, rowOf, squareAt } from '../board/square';
import { finish, type Task } from '../tasks/task';
import { attacks, images, isUnconstrained, type QueensQuestion } from './question';

/** A part of a count that any worker can do alone. */
export interface Share {
  /** For each column, a bit for each row that its queen may use. */
  readonly allowed: readonly number[];
  /** What each solution adds, or `edge` to weigh it by its queens on the edges. */
  readonly weight: number | 'edge';
  /** For `edge`: how far the first column's queen is from its corner. */
  readonly margin: number;
}

/** Both in twelfths, so that every weight is a whole number. */
export interface Subtotal {
  readonly solutions: number;
  readonly classes: number;
}

const WHOLE = 12;
/** The columns left open between two pauses, which keeps a stretch to a few milliseconds. */
const OPEN_COLUMNS = 13;

/**
 * The shares for one solution or more of every symmetry class. A solution is turned so that, of its
 * four edge queens, the one nearest a corner stands low in the first column.
 */
function* symmetricShares(size: number): Generator<Share, void> {
  const all = 2 ** size - 1;
  for (let row = 2; row < size; row++) {
    // A corner queen leaves one reflection, which the queens of column 2 and row 2 tell apart.
    const allowed = Array.from({ length: size }, (_, column) => (column <= row ? all & ~2 : all));
    yield { allowed: allowed.with(0, 1).with(1, 1 << row), weight: 8, margin: 0 };
  }
  const edges = 1 | (1 << (size - 1));
  for (let margin = 1; 2 * margin < size - 1; margin++) {
    const isInner = (column: number): boolean => column >= margin && column < size - margin;
    const allowed = Array.from({ length: size }, (_, column) =>
      isInner(column) ? all : all & ~edges,
    );
    const innerRows = (all >> margin) & (all << margin);
    yield {
      allowed: allowed.with(0, 1 << margin).with(size - 1, innerRows),
      weight: 'edge',
      margin,
    };
  }
}

/** "At least one" is split by the first marked square that holds a queen. */
function* constrainedShares({ size, fixed, oneOf }: QueensQuestion): Generator<Share, void> {
  const marks = [...new Set(oneOf)];
  for (let i = 0; i < Math.max(1, marks.length); i++) {
    const [queens, empty] = [[...fixed, ...marks.slice(i, i + 1)], marks.slice(0, i)];
    const allowed = Array<number>(size).fill(0);
    for (let cell = 0; cell < size * size; cell++) {
      const square = squareAt(Math.floor(cell / size) + 1, (cell % size) + 1);
      if (empty.includes(square) || queens.some((queen) => attacks(queen, square))) continue;
      allowed[columnOf(square) - 1]! |= 1 << (rowOf(square) - 1);
    }
    yield { allowed, weight: 1, margin: 0 };
  }
}

/** Fixes the queens of the columns from `column` up to `depth` in every way. */
function* split(share: Share, depth: number, column = 0): Generator<Share, void> {
  if (column >= depth) return yield share;
  for (let rows = share.allowed[column]!; rows !== 0; rows &= rows - 1) {
    const bit = rows & -rows;
    const allowed = share.allowed.map((free, other) => {
      const gap = other - column;
      return gap === 0 ? bit : gap < 0 ? free : free & ~(bit | (bit << gap) | (bit >> gap));
    });
    yield* split({ ...share, allowed }, depth, column + 1);
  }
}

/** Splits a count into enough shares to keep several workers busy and show progress. */
export function sharesOf(question: QueensQuestion): Share[] {
  const { size } = question;
  const shares =
    isUnconstrained(question) && size > 1 ? symmetricShares(size) : constrainedShares(question);
  return [...shares].flatMap((share) => [...split(share, Math.min(3, size - OPEN_COLUMNS))]);
}

function countPart(
  { allowed, weight, margin }: Share,
  sum: { solutions: number; classes: number },
): void {
  const size = allowed.length;
  const last = size - 1;
  const free = Int32Array.from(allowed);
  const placed = new Int32Array(size);
  const edges = 1 | (1 << last);
  const atMargin = (1 << margin) | (1 << (last - margin));
  // Past this column the top and bottom rows are barred, so both must be in use by then.
  const edgesDue = weight === 'edge' ? size - margin : -1;

  function record(): void {
    // Each edge queen as near a corner as the first gives the class one more admitted member.
    const members =
      weight === 'edge'
        ? 1 +
          Math.sign(placed[margin]! & edges) +
          Math.sign(placed[last - margin]! & edges) +
          Math.sign(placed[last]! & atMargin)
        : 8 / weight;
    sum.solutions += (8 * WHOLE) / members;
    // Only a solution whose opposite edges match can be its own image.
    const maySelfMap = weight === 'edge' && placed[last] === 1 << (last - margin);
    sum.classes += (WHOLE * (maySelfMap ? selfImages(placed) : 1)) / members;
  }

  function place(
    column: number,
    open: number,
    rows: number,
    rising: number,
    falling: number,
  ): void {
    const nextFree = free[column + 1]!;
    const isDue = column + 1 === edgesDue;
    for (; open !== 0; open &= open - 1) {
      const bit = open & -open;
      const used = rows | bit;
      const up = (rising | bit) << 1;
      const down = (falling | bit) >> 1;
      const nextOpen = nextFree & ~(used | up | down);
      if (nextOpen === 0 || (isDue && (used & edges) !== edges)) continue;
      placed[column] = bit;
      if (column + 1 < last) {
        place(column + 1, nextOpen, used, up, down);
      } else {
        placed[last] = nextOpen;
        record();
      }
    }
  }

  if (size > 1) place(0, free[0]!, 0, 0, 0);
  else if (free[0]) [sum.solutions, sum.classes] = [WHOLE, WHOLE];
}

function selfImages(placed: Int32Array): number {
  const solution = Array.from(placed, (bit) => 32 - Math.clz32(bit));
  return images(solution).filter((image) => comparePaths(image, solution) === 0).length;
}

export function* countShare(share: Share): Task<Subtotal> {
  const sum = { solutions: 0, classes: 0 };
  for (const part of split(share, share.allowed.length - OPEN_COLUMNS)) {
    countPart(part, sum);
    yield;
  }
  return sum;
}

export interface QueensCount {
  readonly solutions: number;
  /** The number up to symmetry. It has no meaning once queens are fixed or squares marked. */
  readonly classes: number | undefined;
}

export function totalOf(question: QueensQuestion, subtotals: readonly Subtotal[]): QueensCount {
  const sum = (field: keyof Subtotal): number =>
    Math.floor(subtotals.reduce((total, part) => total + part[field], 0) / WHOLE);
  return {
    solutions: sum('solutions'),
    classes: isUnconstrained(question) ? sum('classes') : undefined,
  };
}

export const countOnOneThread = (question: QueensQuestion): QueensCount =>
  totalOf(
    question,
    sharesOf(question).map((share) => finish(countShare(share))),
  );

/** Below this, a count is over before a worker has started. */
export const SMALLEST_FOR_POOL = 14;

/** Deals the shares out to counters, each of which takes the next as soon as it is free. */
export async function countInPool(
  shares: readonly Share[],
  counters: readonly ((share: Share) => Promise<void>)[],
): Promise<void> {
  const waiting = shares.values();
  await Promise.all(
    counters.map(async (count) => {
      for (const share of waiting) await count(share);
    }),
  );
}
