import { Refusal } from '../problem';
import type { Perspective } from './perspective';

/** As `ImageData`: red, green, blue and opacity, row by row. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

const MOST_MEGAPIXELS = 50;

/** A small file can unpack into more than any memory holds. */
export function checkPixels({ width, height }: Omit<Raster, 'data'>): void {
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new Refusal('large-picture', { max: MOST_MEGAPIXELS });
}

export const lightOf = (red: number, green: number, blue: number): number =>
  0.299 * red + 0.587 * green + 0.114 * blue;

/** Each pixel is the mean of so many each way, as they would look on white paper. */
function shrunk(source: Raster, factor: number): Raster {
  const [width, height] = [Math.floor(source.width / factor), Math.floor(source.height / factor)];
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const pixels = source.data;
  const scale = 1 / (255 * factor * factor);
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++, out += 4) {
      let [red, green, blue] = [0, 0, 0];
      for (let row = y * factor; row < (y + 1) * factor; row++) {
        const start = 4 * (row * source.width + x * factor);
        for (let at = start; at < start + 4 * factor; at += 4) {
          const opacity = pixels[at + 3]!;
          red += (255 - pixels[at]!) * opacity;
          green += (255 - pixels[at + 1]!) * opacity;
          blue += (255 - pixels[at + 2]!) * opacity;
        }
      }
      data[out] = 255 - red * scale;
      data[out + 1] = 255 - green * scale;
      data[out + 2] = 255 - blue * scale;
    }
  }
  return { width, height, data };
}

/** A new picture, each of whose points comes from where `from` says. Beyond the source, its edge goes on. */
export function warped(source: Raster, width: number, height: number, from: Perspective): Raster {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const pixels = source.data;
  const below = 4 * source.width;
  for (let row = 0, out = 0; row < height; row++) {
    for (let column = 0; column < width; column++, out += 4) {
      const point = from(column + 0.5, row + 0.5);
      const x = Math.max(0, Math.min(source.width - 1.001, point.x - 0.5));
      const y = Math.max(0, Math.min(source.height - 1.001, point.y - 0.5));
      const across = x - Math.floor(x);
      const down = y - Math.floor(y);
      const first = below * Math.floor(y) + 4 * Math.floor(x);
      for (let at = first; at < first + 3; at++) {
        const upper = pixels[at]! + across * (pixels[at + 4]! - pixels[at]!);
        const lower =
          pixels[at + below]! + across * (pixels[at + below + 4]! - pixels[at + below]!);
        data[out + at - first] = upper + down * (lower - upper);
      }
    }
  }
  return { width, height, data };
}

/** A picture with its smaller copies, each made once. */
export class Pyramid {
  private readonly levels = new Map<number, Raster>();

  constructor(readonly original: Raster) {}

  level(factor: number): Raster {
    if (!this.levels.has(factor)) this.levels.set(factor, shrunk(this.original, factor));
    return this.levels.get(factor)!;
  }
}

export const medianOf = (values: ArrayLike<number>): number =>
  Float32Array.from(values).sort()[values.length >> 1] ?? 0;
