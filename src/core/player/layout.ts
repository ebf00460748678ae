import { columnOf, rowOf, type Square } from '../board/square';
import type { Numbering } from '../lookahead/numbering';

/** Larger counts share the weight of these. */
export const MOST = { men: 8, kings: 3, lead: 4, lean: 12 };

/** Where each kind of weight begins in a table of weights, and which squares the patterns cover. */
export interface Layout {
  /** Each square of a pattern is a digit: 0 without a man, 1 for the viewer's and 2 for the other's. */
  readonly patterns: readonly number[];
  readonly lean: number;
  readonly lead: number;
  readonly kingPlace: number;
  readonly kingRoom: number;
  readonly kingReach: number;
  readonly census: number;
  readonly length: number;
  /** Both sides' at the start of a game. */
  readonly men: number;
  /** From `starts[cell]` on, `places` holds a viewer, a pattern and a digit's worth for each that covers it. */
  readonly starts: Int32Array;
  readonly places: Int32Array;
  /** For each cell: its distance from the middle column in half squares, and its row. */
  readonly columns: Int8Array;
  readonly rows: Int8Array;
  /** At `2 * cell + viewer`, the square's number from that side. */
  readonly numbers: Int8Array;
}

/** A rectangle of the board, counted from 0 at the viewer's left corner. */
interface Patch {
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
}

const BLOCK = 4;
const evenUpTo = (most: number): number[] =>
  Array.from({ length: (most >> 1) + 1 }, (_, i) => 2 * i);

/** The rows of the viewer's half, which are learnt soon, and overlapping blocks, which see more. */
const patchesOn = (size: number): Patch[] => [
  ...Array.from({ length: size / 2 }, (_, bottom) => ({ left: 0, bottom, width: size, height: 1 })),
  ...evenUpTo((size - BLOCK) / 2).flatMap((bottom) =>
    evenUpTo(size - BLOCK).map((left) => ({ left, bottom, width: BLOCK, height: BLOCK })),
  ),
];

export function layoutFor(size: number, numbering: Numbering): Layout {
  /** A board that is played on the other colour is seen in a mirror. */
  const placeOf = (square: Square, viewer: number): { x: number; y: number } => {
    const x = numbering.ground === 'a1' ? columnOf(square) - 1 : size - columnOf(square);
    const y = rowOf(square) - 1;
    return viewer === 0 ? { x, y } : { x: size - 1 - x, y: size - 1 - y };
  };
  const patches = patchesOn(size);
  const { cellCount } = numbering;
  const starts = new Int32Array(cellCount + 1);
  const [columns, rows, numbers] = [
    new Int8Array(cellCount),
    new Int8Array(cellCount),
    new Int8Array(2 * cellCount),
  ];
  const places: number[] = [];
  for (let cell = 0; cell < cellCount; cell++) {
    const square = numbering.squareOf(cell);
    for (const viewer of square ? [0, 1] : []) {
      const { x, y } = placeOf(square, viewer);
      numbers[2 * cell + viewer] = (y * size + x) >> 1;
      if (viewer === 0) [columns[cell], rows[cell]] = [2 * x + 1 - size, y];
      patches.forEach(({ left, bottom, width, height }, pattern) => {
        if (x >= left && x < left + width && y >= bottom && y < bottom + height)
          places.push(viewer, pattern, 3 ** (((y - bottom) * width + x - left) >> 1));
      });
    }
    starts[cell + 1] = places.length;
  }

  let length = 0;
  const next = (count: number): number => (length += count) - count;
  return {
    patterns: patches.map(({ width, height }) => next(3 ** ((width * height) / 2))),
    lean: next(2 * MOST.lean + 1),
    lead: next((2 * MOST.lead + 1) * (MOST.kings + 1) ** 2),
    kingPlace: next(size ** 2 / 2),
    kingRoom: next(2 * size),
    kingReach: next(3 * size),
    census: next(2 * ((MOST.men + 1) * (MOST.kings + 1)) ** 2),
    length,
    men: (size * (size - 2)) / 2,
    starts,
    places: Int32Array.from(places),
    columns,
    rows,
    numbers,
  };
}
