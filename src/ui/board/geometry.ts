import { columnOf, fitsBoard, rowOf, squareAt, type Square } from '../../core/board/square';
import type { Scene } from './scene';

/** The side of a square in drawing units. */
export const UNIT = 100;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Which way up a board is, and how large. Passed as plain values, so that layers can be memoised. */
export interface View {
  readonly size: number;
  readonly flipped?: boolean | undefined;
}

export function centreOf(square: Square, { size, flipped }: View): Point {
  const [x, y] = [columnOf(square) - 0.5, size - rowOf(square) + 0.5];
  return flipped ? { x: (size - x) * UNIT, y: (size - y) * UNIT } : { x: x * UNIT, y: y * UNIT };
}

export function squareUnder({ x, y }: Point, { size, flipped }: View): Square | undefined {
  const [across, down] = [Math.floor(x / UNIT), Math.floor(y / UNIT)];
  const [column, row] = flipped ? [size - across, down + 1] : [across + 1, size - down];
  return fitsBoard(column, row, size) ? squareAt(column, row) : undefined;
}

export const between = (a: Point, b: Point, part: number): Point => ({
  x: a.x + (b.x - a.x) * part,
  y: a.y + (b.y - a.y) * part,
});

export const pointsOf = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${x},${y}`).join(' ');

export const moveTo = ({ x, y }: Point): string => `translate(${x} ${y})`;

/** Lines grow with a large board, or they would vanish into its chequering. A tour's would cover it. */
export const lineScale = ({ size, journey }: Scene): number =>
  Math.max(1, size / (journey && journey.path.length > 8 * size ? 32 : 11));
export const trailWidth = (scene: Scene): number => 9 * lineScale(scene);

/** The room for coordinates, on the left and below. */
export const marginOf = ({ size, coordinates }: Scene): number =>
  coordinates === 'none' ? 0 : size * UNIT * 0.05;

export function viewBoxOf(scene: Scene): string {
  const margin = marginOf(scene);
  const side = scene.size * UNIT + margin;
  return `${-margin} 0 ${side} ${side}`;
}
