import { gapBetween, type Point } from './perspective';
import type { Tones } from './tones';

/** A point where four squares may meet. */
export interface Crossing extends Point {
  /** As `Tones.crossingAt` gives it, so neighbours on a board have opposite signs. */
  readonly strength: number;
}

/** Out of 255. */
const FAINTEST = 5;
const MOST = 5000;

/** The strongest first. `side` suits squares that are about three to eight times as wide. */
export function crossingsIn(tones: Tones, side: number): Crossing[] {
  const step = Math.round(side / 2);
  const [columns, rows] = [Math.ceil(tones.width / step), Math.ceil(tones.height / step)];
  const map = new Float32Array(columns * rows);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      map[row * columns + column] = tones.crossingAt(column * step, row * step, side);
  const around = [-1, 1].flatMap((way) =>
    [1, columns - 1, columns, columns + 1].map((by) => way * by),
  );
  const found: Crossing[] = [];
  for (let at = columns + 1; at < map.length - columns - 1; at++) {
    const size = Math.abs(map[at]!);
    if (size < FAINTEST) continue;
    if (around.every((by) => Math.abs(map[at + by]!) < size + Number(by > 0) / 1000))
      found.push({
        x: (at % columns) * step,
        y: Math.floor(at / columns) * step,
        strength: map[at]!,
      });
  }
  return found.sort((a, b) => Math.abs(b.strength) - Math.abs(a.strength)).slice(0, MOST);
}

/** The best crossing of one sign near a point, on a board whose squares are `pitch` wide. Its strength is then positive. */
export function crossingNear(tones: Tones, point: Point, sign: number, pitch: number): Crossing {
  const side = Math.max(2, Math.round(pitch / 5));
  let best = { x: Math.round(point.x), y: Math.round(point.y), strength: 0 };
  // A coarse look, and then a fine one.
  for (const step of [pitch / 16, pitch / 64].map((own) => Math.max(1, Math.round(own)))) {
    const centre = best;
    for (let y = centre.y - 2 * step; y <= centre.y + 2 * step; y += step) {
      for (let x = centre.x - 2 * step; x <= centre.x + 2 * step; x += step) {
        const strength = sign * tones.crossingAt(x, y, side);
        if (strength > best.strength) best = { x, y, strength };
      }
    }
  }
  return best;
}

/** Three corners of what may be a square of a board. */
export interface Seed {
  readonly origin: Crossing;
  readonly right: Point;
  readonly below: Point;
}

/** Each crossing with its nearest likely neighbours to the right and below. */
export function* seedsAmong(crossings: readonly Crossing[], side: number): Generator<Seed, void> {
  const [nearest, farthest] = [2.5 * side, 9 * side];
  const patchOf = (x: number, y: number): number =>
    Math.floor(x / farthest) * 1000 + Math.floor(y / farthest);
  const patches = new Map<number, Crossing[]>();
  for (const own of crossings) {
    const patch = patchOf(own.x, own.y);
    (patches.get(patch) ?? patches.set(patch, []).get(patch)!).push(own);
  }
  for (const origin of crossings) {
    const found: (Crossing | undefined)[] = [undefined, undefined];
    const gaps = [farthest, farthest];
    for (const by of [-1001, -1000, -999, -1, 0, 1, 999, 1000, 1001]) {
      for (const other of patches.get(patchOf(origin.x, origin.y) + by) ?? []) {
        if (other.strength / origin.strength > -0.35) continue;
        const [x, y] = [other.x - origin.x, other.y - origin.y];
        const way = x > 1.3 * Math.abs(y) ? 0 : y > 1.3 * Math.abs(x) ? 1 : -1;
        const gap = way < 0 ? 0 : gapBetween(origin, other);
        if (gap >= nearest && gap < gaps[way]!) [found[way], gaps[way]] = [other, gap];
      }
    }
    const [right, below] = found;
    if (right && below && Math.max(...gaps) < 1.7 * Math.min(...gaps))
      yield { origin, right, below };
  }
}
