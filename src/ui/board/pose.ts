import { distance, type Square } from '../../core/board/square';
import { between, centreOf, type Point } from './geometry';
import type { Journey, Scene } from './scene';

/** Where everything is at one moment of a journey. */
export interface Pose {
  /** The hops that are over. */
  readonly made: number;
  /** How far the hop in hand has got, from 0 to 1. */
  readonly part: number;
  readonly isAloft: boolean;
  readonly from: Point;
  readonly to: Point;
  /** The point of the line under the mover. */
  readonly here: Point;
  /** The mover itself, which rises and grows in mid-hop. */
  readonly lifted: Point;
  readonly scale: number;
  /** The piece being jumped. A hop that is being taken back has restored it already. */
  readonly victim: Square | undefined;
  readonly victimOpacity: number;
}

export const LIFTED_OPACITY = 0.28;
/** How many squares the mover travels while its victim fades. */
const FADE_SQUARES = 0.9;
const RISE = 16;
const GROWTH = 0.16;

export function poseAt(
  scene: Scene,
  { path, taken, at, liftsAtEnd }: Journey,
  progress: number,
): Pose {
  const within = Math.max(0, Math.min(progress, path.length - 1));
  const made = Math.floor(within);
  const part = within - made;
  const [start, end] = [path[made]!, path[made + 1] ?? path[made]!];
  const [from, to] = [centreOf(start, scene), centreOf(end, scene)];
  const here = between(from, to, part);
  const height = Math.sin(Math.PI * part);
  const victim = part > 0 && made < at ? taken[made] : undefined;
  const past =
    victim === undefined || liftsAtEnd ? 0 : part * distance(start, end) - distance(start, victim);
  return {
    made,
    part,
    isAloft: part > 0,
    from,
    to,
    here,
    lifted: { x: here.x, y: here.y - RISE * height },
    scale: 1 + GROWTH * height,
    victim,
    victimOpacity: 1 - (1 - LIFTED_OPACITY) * Math.min(1, Math.max(0, past / FADE_SQUARES)),
  };
}
