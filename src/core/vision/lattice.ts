import { crossingNear, type Crossing, type Seed } from './crossings';
import { fitPerspective, gapBetween, type Perspective, type Point } from './perspective';
import { medianOf } from './raster';
import type { Tones } from './tones';

/** The crossings of a chequered pattern, numbered across and down from its seed. */
export interface Lattice {
  readonly nodes: readonly Point[];
  readonly perspective: Perspective;
  /** The contrast of its squares: positive if the one below and to the right of the seed is light. */
  readonly contrast: number;
}

/** No board has more crossings each way from one of its own. */
const FARTHEST = 12;
/** A crossing counts from this share of the usual strength. */
const LEAST_SHARE = 0.3;
/** Fewer are too close together to tell how the board leans away. */
const ENOUGH_FOR_DEPTH = 14;

export const signAt = ({ x, y }: Point): number => ((x + y) & 1 ? -1 : 1);

export const pitchAt = (perspective: Perspective, { x, y }: Point): number =>
  (gapBetween(perspective(x - 0.5, y), perspective(x + 0.5, y)) +
    gapBetween(perspective(x, y - 0.5), perspective(x, y + 0.5))) /
  2;

export const keyOf = ({ x, y }: Point): number => 100 * x + y;

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** Looks for each next crossing where those so far say that it must be. Nothing, if the seed was no board's. */
export function latticeFrom(tones: Tones, { origin, right, below }: Seed): Lattice | undefined {
  const sign = Math.sign(origin.strength);
  let perspective: Perspective = (x, y) => ({
    x: origin.x + x * (right.x - origin.x) + y * (below.x - origin.x),
    y: origin.y + x * (right.y - origin.y) + y * (below.y - origin.y),
  });
  let usual = Math.abs(origin.strength);
  const lookAt = (nodes: readonly Point[]): [Point, Crossing][] =>
    nodes.flatMap((node): [Point, Crossing][] => {
      const [expected, pitch] = [perspective(node.x, node.y), pitchAt(perspective, node)];
      if (!tones.holds(expected) || !(pitch < tones.width)) return [];
      const crossing = crossingNear(tones, expected, sign * signAt(node), pitch);
      return crossing.strength >= LEAST_SHARE * usual ? [[node, crossing]] : [];
    });

  const found = new Map(lookAt(AROUND).map((pair) => [keyOf(pair[0]), pair]));
  if (found.size < AROUND.length - 1) return undefined;
  // Hatching has crossings too, but just as strong ones in the middles of its "squares".
  const middles = AROUND.map(({ x, y }) => {
    const [middle, pitch] = [perspective(x + 0.5, y + 0.5), pitchAt(perspective, { x, y })];
    return Math.max(...[1, -1].map((way) => crossingNear(tones, middle, way, pitch).strength));
  });
  const typical = medianOf([...found.values()].map(([, { strength }]) => strength));
  if (middles.filter((strength) => strength > typical / 2).length > 6) return undefined;
  for (let before = 0; found.size > before;) {
    before = found.size;
    perspective = fitPerspective([...found.values()], found.size < ENOUGH_FOR_DEPTH);
    usual = medianOf([...found.values()].map(([, { strength }]) => strength));
    const next = [...found.values()]
      .flatMap(([node]) => AROUND.map(({ x, y }) => ({ x: node.x + x, y: node.y + y })))
      .filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= FARTHEST)
      .filter((node) => !found.has(keyOf(node)));
    for (const pair of lookAt([...new Map(next.map((node) => [keyOf(node), node])).values()]))
      found.set(keyOf(pair[0]), pair);
  }
  // Print and pieces make crossings too, but seldom just where the lattice has one.
  const close = [...found.values()].filter(
    ([node, crossing]) =>
      gapBetween(perspective(node.x, node.y), crossing) < 0.5 + pitchAt(perspective, node) / 10,
  );
  if (close.length < 2 * AROUND.length) return undefined;
  return {
    nodes: close.map(([node]) => node),
    perspective: fitPerspective(close),
    contrast: sign * usual,
  };
}
