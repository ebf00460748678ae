import { pick, seededRandom } from '../../core/tasks/random';
import { lightOf } from '../../core/vision/raster';

export type Colour = readonly [red: number, green: number, blue: number];

export const [BLACK, WHITE]: readonly [Colour, Colour] = [
  [0, 0, 0],
  [255, 255, 255],
];

export const mixed = ([a, b, c]: Colour, [x, y, z]: Colour, share: number): Colour => [
  a + (x - a) * share,
  b + (y - b) * share,
  c + (z - c) * share,
];

/** Toward white, or below 0 toward black. */
export const shaded = (colour: Colour, by: number): Colour =>
  mixed(colour, by > 0 ? WHITE : BLACK, Math.abs(by));

export const css = (colour: Colour, opacity = 1): string =>
  `rgba(${colour.map(Math.round).join()},${opacity.toFixed(3)})`;

export const toneOf = (colour: Colour): number => lightOf(...colour);

/** Seeded choices. */
export class Dice {
  readonly random: () => number;

  constructor(seed: string) {
    this.random = seededRandom(seed);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.random();
  }

  /** Up to so much either way. */
  about(spread: number): number {
    return this.between(-spread, spread);
  }

  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  chance(share: number): boolean {
    return this.random() < share;
  }

  one<const Item>(...items: Item[]): Item {
    return pick(this.random, items);
  }

  near(colour: Colour, spread: number): Colour {
    const all = this.about(spread);
    const vary = (part: number): number =>
      Math.max(0, Math.min(255, part + all + this.about(spread / 2)));
    return [vary(colour[0]), vary(colour[1]), vary(colour[2])];
  }

  anyColour(): Colour {
    return [this.between(0, 255), this.between(0, 255), this.between(0, 255)];
  }
}
