import { allSquares, columnOf, fitsBoard, rowOf, squareAt, type Square } from '../board/square';
import { parseSquare } from '../notation/squares';
import { parseWhole, Refusal } from '../problem';
import { sortedBy } from '../tasks/random';
import type { Task } from '../tasks/task';

export const MAX_JUMPS = 200;

/** The knight must stand on `square` after this many jumps. */
export interface Stop {
  readonly jump: number;
  readonly square: Square;
}

export interface KnightQuestion {
  readonly size: number;
  readonly from: Square;
  readonly jumps: number;
  readonly via: readonly Stop[];
  readonly to: Square | undefined;
  readonly toRow: number | undefined;
}

// prettier-ignore
const LEAPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]] as const;

/** In the order of routes. */
export const jumpsFrom = (square: Square, size: number): Square[] =>
  LEAPS.map(([columns, rows]) => [columnOf(square) + columns, rowOf(square) + rows] as const)
    .filter(([column, row]) => fitsBoard(column, row, size))
    .map(([column, row]) => squareAt(column, row));

/** `jumpsFrom` for a search, which asks for the same squares again and again. */
export function jumpTable(size: number): (square: Square) => readonly Square[] {
  const known: (readonly Square[] | undefined)[] = Array(squareAt(size + 1, 0));
  return (square) => (known[square] ??= jumpsFrom(square, size));
}

/** Reads `2:e4`, or several with commas or spaces between. A bare `e4` is reached as soon as the knight can get there. */
export function parseStops(text: string, size: number, jumps: number, from: Square): Stop[] {
  const stops: Stop[] = [];
  for (const item of text.replace(/\s*([:/])\s*/g, '$1').match(/[^\s,;]+/g) ?? []) {
    const [name = '', jump, extra] = item.split(':').reverse();
    const square = parseSquare(name, size);
    const before = stops.at(-1) ?? { jump: 0, square: from };
    const soonest = soonestAfter(before, square, size);
    if (extra !== undefined) throw new Refusal('expected', { text: item, other: '2:e4' });
    // Too far a square is asked for at the last jump, which no path then answers.
    stops.push({
      jump: jump === undefined ? Math.min(jumps, soonest) : parseWhole(jump, 0, jumps, item),
      square,
    });
  }
  return stops;
}

/** The earliest jump that can land on a square after a stop, or Infinity if none can. */
export function soonestAfter(stop: Stop, to: Square, size: number): number {
  const jumps = new Map([[stop.square, stop.jump]]);
  for (const [square, count] of jumps) {
    for (const next of jumpsFrom(square, size)) if (!jumps.has(next)) jumps.set(next, count + 1);
  }
  return jumps.get(to) ?? Infinity;
}

/** Whether the knight may stand on a square after this many jumps. */
export const isAllowed = (
  { jumps, via, to, toRow }: KnightQuestion,
  jump: number,
  square: Square,
): boolean =>
  via.every((stop) => stop.jump !== jump || stop.square === square) &&
  (jump < jumps || (square === (to ?? square) && rowOf(square) === (toRow ?? rowOf(square))));

/** Why the knight cannot be on a square at its jump. For `far`, `jump` is the earliest. */
export interface Obstacle extends Stop {
  readonly kind: 'never' | 'far' | 'colour';
}

/** The first of a question's stops, its last square included, that distance or colour rules out. */
export function obstacleIn({ size, from, jumps, via, to }: KnightQuestion): Obstacle | undefined {
  const stops = [
    ...sortedBy(via, ({ jump }) => jump),
    ...(to === undefined ? [] : [{ jump: jumps, square: to }]),
  ];
  for (const [i, stop] of stops.entries()) {
    const before = stops[i - 1] ?? { jump: 0, square: from };
    const soonest = soonestAfter(before, stop.square, size);
    if (soonest === Infinity) return { ...stop, kind: 'never' };
    if (soonest > stop.jump) return { ...stop, kind: 'far', jump: soonest };
    if ((stop.jump - soonest) % 2 === 1) return { ...stop, kind: 'colour' };
  }
  return undefined;
}

/** All paths that answer a question, counted and numbered but never listed. */
export class KnightPaths {
  readonly total: bigint;

  /** `ways[jump]` gives, for each square, the number of ways to finish from there. */
  private constructor(
    private readonly question: KnightQuestion,
    private readonly ways: readonly ReadonlyMap<Square, bigint>[],
  ) {
    this.total = ways[0]!.get(question.from) ?? 0n;
  }

  static *count(question: KnightQuestion): Task<KnightPaths> {
    const { size, jumps } = question;
    const board = allSquares(size).map((square) => ({
      square,
      neighbours: jumpsFrom(square, size),
    }));

    const ways: Map<Square, bigint>[] = [];
    for (let jump = jumps; jump >= 0; jump--) {
      const after = ways[0];
      const here = new Map<Square, bigint>();
      for (const { square, neighbours } of board) {
        if (!isAllowed(question, jump, square)) continue;
        const count = after
          ? neighbours.reduce((sum, next) => sum + (after.get(next) ?? 0n), 0n)
          : 1n;
        if (count > 0n) here.set(square, count);
      }
      ways.unshift(here);
      yield;
    }
    return new KnightPaths(question, ways);
  }

  /** The squares that some path jumps to next, after these. */
  after(path: readonly Square[]): Square[] {
    return jumpsFrom(path.at(-1)!, this.question.size).filter((next) =>
      this.ways[path.length]?.has(next),
    );
  }

  /** The paths in order, from the one numbered `offset` (the first is 0). */
  *paths(offset = 0n): Generator<Square[], void> {
    for (let number = offset; number < this.total; number++) {
      const path = [this.question.from];
      let skip = number;
      for (const ways of this.ways.slice(1)) {
        for (const next of jumpsFrom(path.at(-1)!, this.question.size)) {
          const count = ways.get(next) ?? 0n;
          if (skip < count) {
            path.push(next);
            break;
          }
          skip -= count;
        }
      }
      yield path;
    }
  }
}
