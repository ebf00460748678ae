import type { Point } from './perspective';
import type { Raster } from './raster';

/** One number for each colour, from 0 to 255. */
export type Channel = (red: number, green: number, blue: number) => number;

/** Gives the mean tone of any box at once, from a summed-area table. Hatching averages out to a grey. */
export class Tones {
  readonly width: number;
  readonly height: number;
  private readonly sums: Int32Array;

  constructor({ width, height, data }: Raster, channel: Channel) {
    [this.width, this.height] = [width, height];
    const sums = (this.sums = new Int32Array((width + 1) * (height + 1)));
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0, row = 0, out = (y + 1) * (width + 1) + 1; x < width; x++, at += 4, out++) {
        row += channel(data[at]!, data[at + 1]!, data[at + 2]!) | 0;
        sums[out] = sums[out - width - 1]! + row;
      }
    }
  }

  holds({ x, y }: Point, margin = 0): boolean {
    return x >= margin && y >= margin && x <= this.width - margin && y <= this.height - margin;
  }

  /** Of the box that reaches so far from a point, or of its part inside the picture. */
  around({ x, y }: Point, reach: number): number {
    const left = Math.max(0, Math.min(this.width - 1, Math.round(x - reach)));
    const top = Math.max(0, Math.min(this.height - 1, Math.round(y - reach)));
    const width = Math.max(1, Math.min(this.width - left, Math.round(2 * reach)));
    const height = Math.max(1, Math.min(this.height - top, Math.round(2 * reach)));
    return this.sumOf(left, top, width, height) / (width * height);
  }

  /**
   * How much four boxes about a point look like four squares of a board: their contrast, less what
   * the two of one colour differ by. It is positive if the top left one is light, and 0 on an edge.
   */
  crossingAt(x: number, y: number, side: number): number {
    if (x < side || y < side || x > this.width - side || y > this.height - side) return 0;
    const a = this.sumOf(x - side, y - side, side, side);
    const b = this.sumOf(x, y - side, side, side);
    const c = this.sumOf(x - side, y, side, side);
    const d = this.sumOf(x, y, side, side);
    const contrast = a + d - b - c;
    const clear = Math.max(0, Math.abs(contrast) - Math.abs(a - d) - Math.abs(b - c));
    return (contrast > 0 ? clear : -clear) / (2 * side * side);
  }

  private sumOf(left: number, top: number, width: number, height: number): number {
    const { sums } = this;
    const upper = top * (this.width + 1) + left;
    const lower = upper + height * (this.width + 1);
    return sums[lower + width]! - sums[lower]! - sums[upper + width]! + sums[upper]!;
  }
}
