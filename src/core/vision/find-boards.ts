import { sortedBy } from '../tasks/random';
import type { Task } from '../tasks/task';
import { crossingsIn, seedsAmong } from './crossings';
import { keyOf, latticeFrom, pitchAt, signAt, type Lattice } from './lattice';
import { cornersOf, gapBetween, isConvex, mapCorners, perspectiveOf } from './perspective';
import type { Corners, Perspective, Point } from './perspective';
import { lightOf, medianOf, type Pyramid } from './raster';
import { Tones, type Channel } from './tones';

/** Where a board is in a picture. */
export interface Outline {
  readonly corners: Corners;
  readonly size: number;
}

const BOARD_SIZES = [8, 10, 12] as const;

/** A page of twelve diagrams still has some 25 pixels to a square. */
const LONGEST_SIDE = 2048;
const SIDES = [34, 21, 13, 8, 5, 3];
/** Red and green squares may be equally light. */
const CHANNELS: readonly Channel[] = [lightOf, (red, green) => (255 + red - green) / 2];
/** Of a board's inner crossings, this share must be seen. */
const LEAST_SEEN = 0.45;
/** Of a lattice's crossings, this share must lie on the board. */
const LEAST_COVERED = 0.85;
/** Two neighbours alternate if they differ by this share of the usual contrast. */
const ALTERNATES = 0.25;

/** A square's own tone, from near its corners, which a piece leaves free. */
function toneOf(tones: Tones, perspective: Perspective, x: number, y: number): number {
  const reach = pitchAt(perspective, { x, y }) / 12;
  const corners = cornersOf(x + 0.14, y + 0.14, x + 0.86, y + 0.86);
  const [, a = 0, b = 0] = corners
    .map((corner) => tones.around(perspective(corner.x, corner.y), reach))
    .sort((first, second) => first - second);
  return (a + b) / 2;
}

/** For each square of a window, how well it and its neighbours before it alternate, from -1 to 1. */
function alternationIn(
  size: number,
  toneAt: (x: number, y: number) => number,
  contrast: number,
): number[] {
  const steps: number[] = [];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const scale = signAt({ x, y }) / contrast;
      if (x > 0) steps.push(scale * (toneAt(x, y) - toneAt(x - 1, y)));
      if (y > 0) steps.push(scale * (toneAt(x, y) - toneAt(x, y - 1)));
    }
  }
  return steps.map((step) => Math.max(-1, Math.min(1, 1.5 * step)));
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, own) => sum + own, 0);

/** Some of a lattice's squares, which may be the board. */
interface Window {
  readonly size: number;
  readonly left: number;
  readonly top: number;
}

/** The window of a lattice that is most like a whole board. */
function outlineOf(tones: Tones, { nodes, perspective, contrast }: Lattice): Outline | undefined {
  const known = new Map<number, number>();
  function toneAt(x: number, y: number): number {
    const key = keyOf({ x, y });
    if (!known.has(key)) known.set(key, toneOf(tones, perspective, x, y));
    return known.get(key)!;
  }
  /** For each side of a window, or of the ring around it, how many squares alternate with the next. */
  function rimOf({ size, left, top }: Window, out: number): number[] {
    const along = (x: number, y: number, across: number, down: number): number =>
      Array.from({ length: size - 1 }, (_, i) => ({ x: x + i * across, y: y + i * down })).filter(
        (own) => {
          const step = toneAt(own.x, own.y) - toneAt(own.x + across, own.y + down);
          return (step * signAt(own)) / contrast > ALTERNATES;
        },
      ).length;
    return [-out, size - 1 + out].flatMap((by) => [
      along(left, top + by, 1, 0),
      along(left + by, top, 0, 1),
    ]);
  }
  const windows = BOARD_SIZES.flatMap((size) =>
    Array.from({ length: size * size }, (_, i) => {
      const [left, top] = [-(i % size), -Math.floor(i / size)];
      const within = (margin: number): number =>
        nodes.filter(
          ({ x, y }) =>
            Math.max(Math.abs(x - left - size / 2), Math.abs(y - top - size / 2)) <
            size / 2 + margin,
        ).length;
      return { size, left, top, seen: within(0), covered: within(1) };
    }),
  ).filter(
    ({ size, seen, covered }) =>
      seen >= LEAST_SEEN * (size - 1) ** 2 && covered >= LEAST_COVERED * nodes.length,
  );
  const scored = windows.map(({ size, left, top, seen }) => {
    const own = signAt({ x: left, y: top }) * contrast;
    const steps = alternationIn(size, (x, y) => toneAt(left + x, top + y), own);
    const corners = mapCorners(cornersOf(left, top, left + size, top + size), ({ x, y }) =>
      perspective(x, y),
    );
    // A frame whose tone lies between the squares' is no row of them. Large pieces hide part of a row.
    const frames = rimOf({ size, left, top }, 0).filter((count) => count < 3).length;
    const score = sumOf(steps) - 0.5 * steps.length + seen - 0.4 * (size - 1) ** 2 - frames * size;
    return { size, left, top, seen, frames, corners, score, fit: sumOf(steps) / steps.length };
  });
  const [best] = sortedBy(scored, ({ score }) => -score);
  if (!best || best.fit < 0.6 || best.frames > 0 || !isConvex(best.corners)) return undefined;
  // Crossings on the rim may come from a frame, or from more squares beyond it.
  if (
    best.seen < LEAST_COVERED * nodes.length &&
    rimOf(best, 1).some((count) => count > 0.6 * best.size)
  )
    return undefined;
  // Of a board that the picture cuts off, nobody can say what is missing.
  const pitch = gapBetween(best.corners[0], best.corners[1]) / best.size;
  return best.corners.every((corner) => tones.holds(corner, -0.4 * pitch))
    ? { corners: best.corners, size: best.size }
    : undefined;
}

const isInside = (corners: Corners, { x, y }: Point): boolean =>
  corners.every((a, i) => {
    const b = corners[(i + 1) % 4]!;
    return (b.x - a.x) * (y - a.y) >= (b.y - a.y) * (x - a.x);
  });

const middleOf = ({ corners: [a, , c] }: Outline): Point => ({
  x: (a.x + c.x) / 2,
  y: (a.y + c.y) / 2,
});

function* outlinesIn(tones: Tones): Task<Outline[]> {
  const outlines: Outline[] = [];
  for (const side of SIDES) {
    /** The crossings of patterns that turned out to be no board, on a grid as coarse as `side`. */
    const spent = new Set<string>();
    const spotOf = ({ x, y }: Point): string => `${Math.round(x / side)} ${Math.round(y / side)}`;
    const isFree = (point: Point): boolean =>
      !spent.has(spotOf(point)) && !outlines.some(({ corners }) => isInside(corners, point));
    for (const seed of seedsAmong(crossingsIn(tones, side).filter(isFree), side)) {
      const lattice = isFree(seed.origin) && latticeFrom(tones, seed);
      if (!lattice) continue;
      const outline = outlineOf(tones, lattice);
      if (outline && isFree(middleOf(outline))) outlines.push(outline);
      else for (const { x, y } of lattice.nodes) spent.add(spotOf(lattice.perspective(x, y)));
      yield;
    }
    yield;
  }
  return outlines;
}

/** Row by row, along the page's own slant. */
function inReadingOrder(outlines: readonly Outline[]): Outline[] {
  const slant = medianOf(outlines.map(({ corners: [a, b] }) => (b.y - a.y) / (b.x - a.x)));
  const heightOf = ({ x, y }: Point): number => y - slant * x;
  const rows: Outline[][] = [];
  for (const outline of sortedBy(outlines, (own) => heightOf(middleOf(own)))) {
    const first = rows.at(-1)?.[0];
    if (first && heightOf(middleOf(outline)) < heightOf(first.corners[3]))
      rows.at(-1)!.push(outline);
    else rows.push([outline]);
  }
  return rows.flatMap((row) => sortedBy(row, (own) => middleOf(own).x));
}

const factorFor = ({ original }: Pyramid): number =>
  Math.ceil(Math.max(original.width, original.height) / LONGEST_SIDE);

export function* findBoards(picture: Pyramid): Task<Outline[]> {
  const factor = factorFor(picture);
  for (const channel of CHANNELS) {
    const outlines = yield* outlinesIn(new Tones(picture.level(factor), channel));
    if (outlines.length === 0) continue;
    return inReadingOrder(outlines).map(({ corners, size }) => ({
      size,
      corners: mapCorners(corners, ({ x, y }) => ({ x: x * factor, y: y * factor })),
    }));
  }
  return [];
}

/** The size at which the squares between four corners alternate best. */
export function likeliestSize(picture: Pyramid, corners: Corners): number {
  const factor = factorFor(picture);
  const tones = new Tones(picture.level(factor), lightOf);
  const near = mapCorners(corners, ({ x, y }) => ({ x: x / factor, y: y / factor }));
  return sortedBy(BOARD_SIZES, (size) => {
    const perspective = perspectiveOf(near, size);
    const steps = alternationIn(size, (x, y) => toneOf(tones, perspective, x, y), 255);
    return -Math.abs(sumOf(steps)) / steps.length;
  })[0]!;
}
