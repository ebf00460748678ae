import type { Outline } from './find-boards';
import { gapBetween, perspectiveOf } from './perspective';
import { lightOf, medianOf, warped, type Pyramid, type Raster } from './raster';

/** What the network sees of each square: the square and a little of its neighbours. */

const SQUARE = 28;
const MARGIN = 2;
const PATCH_SIDE = SQUARE + 2 * MARGIN;
export const PATCH_PIXELS = PATCH_SIDE ** 2;

/** Fainter pictures are not stretched further, which would only bring out their noise. */
const LEAST_RANGE = 70;

export interface Patch {
  /** From 0 for the board's darkest to 255 for its lightest, with shadows taken out. */
  readonly light: Uint8ClampedArray;
  /** How far each pixel's hue is from the square's own. */
  readonly hue: Uint8ClampedArray;
  /** The middle's blueness and redness, from about -0.5 to 0.5. */
  readonly tint: readonly [number, number];
}

export interface Patches {
  /** Row by row. */
  readonly all: readonly Patch[];
  /** The tones that became 0 and 255. */
  readonly range: readonly [number, number];
}

/** A board as if seen from straight above, with `pitch` pixels to a square and `margin` around it. */
export function flattened(
  picture: Pyramid,
  { corners, size }: Outline,
  pitch: number,
  margin = 0,
): Raster {
  const [a, b, c, d] = corners;
  const width = (gapBetween(a, b) + gapBetween(b, c) + gapBetween(c, d) + gapBetween(d, a)) / 4;
  const factor = Math.max(1, Math.floor(width / size / pitch));
  const perspective = perspectiveOf(corners, size);
  const side = size * pitch + 2 * margin;
  return warped(picture.level(factor), side, side, (column, row) => {
    const { x, y } = perspective((column - margin) / pitch, (row - margin) / pitch);
    return { x: x / factor, y: y / factor };
  });
}

const offsetsWhere = (holds: (x: number, y: number) => boolean): (readonly [number, number])[] =>
  Array.from(
    { length: PATCH_PIXELS },
    (_, i) => [i % PATCH_SIDE, Math.floor(i / PATCH_SIDE)] as const,
  ).filter(([x, y]) =>
    holds((x + 0.5 - PATCH_SIDE / 2) / SQUARE, (y + 0.5 - PATCH_SIDE / 2) / SQUARE),
  );

const NEAR_CORNERS = offsetsWhere(
  (x, y) => Math.hypot(x, y) > 0.53 && Math.max(x * x, y * y) < 0.2,
);
const MIDDLE = offsetsWhere((x, y) => Math.hypot(x, y) < 0.28);

/** For each square, how brightly it is lit, going by the light squares near it. */
function lightingOf(grounds: readonly number[], size: number): number[] {
  const isEven = (i: number): boolean => ((i % size) + Math.floor(i / size)) % 2 === 0;
  const [even, odd] = [true, false].map((own) =>
    medianOf(grounds.filter((_, i) => isEven(i) === own)),
  );
  const usual = Math.max(even!, odd!, 1);
  return grounds.map((_, square) => {
    const near = grounds.filter(
      (__, i) =>
        isEven(i) === even! > odd! &&
        Math.abs((i % size) - (square % size)) <= 1 &&
        Math.abs(Math.floor(i / size) - Math.floor(square / size)) <= 1,
    );
    return Math.max(0.4, medianOf(near) / usual);
  });
}

export function patchesOf(picture: Pyramid, outline: Outline): Patches {
  const { size } = outline;
  const { width, data } = flattened(picture, outline, SQUARE, MARGIN);
  const [lights, blues, reds] = [0, 1, 2].map(() => new Float32Array(width * width));
  for (let i = 0; i < width * width; i++) {
    const light = (lights![i] = lightOf(data[4 * i]!, data[4 * i + 1]!, data[4 * i + 2]!));
    blues![i] = 0.564 * (data[4 * i + 2]! - light);
    reds![i] = 0.713 * (data[4 * i]! - light);
  }
  const starts = Array.from(
    { length: size * size },
    (_, i) => SQUARE * (Math.floor(i / size) * width + (i % size)),
  );
  const usualIn = (plane: Float32Array, start: number, offsets: typeof MIDDLE): number =>
    medianOf(offsets.map(([x, y]) => plane[start + y * width + x]!));
  const lighting = lightingOf(
    starts.map((start) => usualIn(lights!, start, NEAR_CORNERS)),
    size,
  );

  const samples = starts.flatMap((start, i) =>
    [...MIDDLE, ...NEAR_CORNERS]
      .filter((_, n) => n % 5 === 0)
      .map(([x, y]) => lights![start + y * width + x]! / lighting[i]!),
  );
  const sorted = Float32Array.from(samples).sort();
  const rare = Math.floor(sorted.length / 400);
  const high = sorted.at(-1 - rare)!;
  const low = Math.min(sorted[rare]!, high - LEAST_RANGE);

  const all = starts.map((start, square): Patch => {
    const [light, hue] = [new Uint8ClampedArray(PATCH_PIXELS), new Uint8ClampedArray(PATCH_PIXELS)];
    const [blue, red] = [usualIn(blues!, start, NEAR_CORNERS), usualIn(reds!, start, NEAR_CORNERS)];
    const lit = lighting[square]!;
    for (let i = 0; i < PATCH_PIXELS; i++) {
      const at = start + Math.floor(i / PATCH_SIDE) * width + (i % PATCH_SIDE);
      light[i] = (255 * (lights![at]! / lit - low)) / (high - low);
      hue[i] = 2 * Math.sqrt((blues![at]! - blue) ** 2 + (reds![at]! - red) ** 2);
    }
    const tintIn = (plane: Float32Array): number => usualIn(plane, start, MIDDLE) / lit / 255;
    return { light, hue, tint: [tintIn(blues!), tintIn(reds!)] };
  });
  return { all, range: [low, high] };
}

/** The network's input: for each pixel its light, its hue, and how it differs from `man`'s. */
export function writeInput(out: Uint8Array, { light, hue }: Patch, man?: Patch): void {
  for (let i = 0; i < PATCH_PIXELS; i++) {
    out[3 * i] = light[i]!;
    out[3 * i + 1] = 128 + (hue[i]! >> 1);
    // Far from 128, so that the network can tell "no man" from "just like the man".
    out[3 * i + 2] = man ? 128 + ((light[i]! - man.light[i]!) >> 1) : 192;
  }
}

/** The patch moved by so many pixels, after a mirror if one is asked for. Its edge is repeated. */
export function moved(patch: Patch, across: number, down: number, isMirrored = false): Patch {
  const inside = (place: number): number => Math.max(0, Math.min(PATCH_SIDE - 1, place));
  const [light, hue] = [new Uint8ClampedArray(PATCH_PIXELS), new Uint8ClampedArray(PATCH_PIXELS)];
  for (let y = 0, i = 0; y < PATCH_SIDE; y++) {
    const row = PATCH_SIDE * inside(y - down);
    for (let x = 0; x < PATCH_SIDE; x++, i++) {
      const from = row + inside((isMirrored ? PATCH_SIDE - 1 - x : x) - across);
      light[i] = patch.light[from]!;
      hue[i] = patch.hue[from]!;
    }
  }
  return { ...patch, light, hue };
}

const INNER = offsetsWhere((x, y) => Math.hypot(x, y) < 0.42).map(([x, y]) => y * PATCH_SIDE + x);

/** `other`, moved by up to two pixels to where it covers `patch` best. */
export function aligned(other: Patch, patch: Patch): Patch {
  let [best, least] = [[0, 0], Infinity];
  for (let down = -2; down <= 2; down++) {
    for (let across = -2; across <= 2; across++) {
      const shift = down * PATCH_SIDE + across;
      let gap = 0;
      for (const at of INNER) gap += Math.abs(patch.light[at]! - other.light[at - shift]!);
      if (gap < least) [best, least] = [[across, down], gap];
    }
  }
  return moved(other, best[0]!, best[1]!);
}
