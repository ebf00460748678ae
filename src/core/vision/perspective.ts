export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a point of a flat thing, such as a board, lies in a picture of it. */
export type Perspective = (x: number, y: number) => Point;

/** Clockwise from the top left. */
export type Corners = readonly [Point, Point, Point, Point];

export const gapBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Gaussian elimination. Each row ends with its right-hand side. */
function solve(rows: number[][]): number[] {
  for (const i of rows.keys()) {
    const pivot = rows.slice(i).reduce((a, b) => (Math.abs(b[i]!) > Math.abs(a[i]!) ? b : a));
    rows.splice(i, 0, ...rows.splice(rows.indexOf(pivot), 1));
    for (const row of rows) {
      const share = row === pivot ? 0 : row[i]! / pivot[i]!;
      for (let j = i; j < row.length; j++) row[j]! -= share * pivot[j]!;
    }
  }
  return rows.map((row, i) => row.at(-1)! / row[i]!);
}

/** The homography that fits pairs of a point and its image best. With `isFlat`, parallel lines stay parallel. */
export function fitPerspective(
  pairs: readonly (readonly [Point, Point])[],
  isFlat = false,
): Perspective {
  const origin = pairs[0]![1];
  const unknowns = isFlat ? 6 : 8;
  const normal = Array.from({ length: unknowns }, () => Array<number>(unknowns + 1).fill(0));
  for (const [{ x, y }, image] of pairs) {
    const [u, v] = [image.x - origin.x, image.y - origin.y];
    for (const row of [
      [x, y, 1, 0, 0, 0, ...(isFlat ? [] : [-u * x, -u * y]), u],
      [0, 0, 0, x, y, 1, ...(isFlat ? [] : [-v * x, -v * y]), v],
    ])
      for (let i = 0; i < unknowns; i++)
        for (let j = 0; j <= unknowns; j++) normal[i]![j]! += row[i]! * row[j]!;
  }
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = solve(normal);
  return (x, y) => {
    const depth = g * x + h * y + 1;
    return { x: origin.x + (a * x + b * y + c) / depth, y: origin.y + (d * x + e * y + f) / depth };
  };
}

export const cornersOf = (left: number, top: number, right: number, bottom: number): Corners => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export const mapCorners = ([a, b, c, d]: Corners, change: (corner: Point) => Point): Corners => [
  change(a),
  change(b),
  change(c),
  change(d),
];

/** From a board's squares, with (0, 0) at its top left. */
export const perspectiveOf = (corners: Corners, size: number): Perspective =>
  fitPerspective(cornersOf(0, 0, size, size).map((own, i) => [own, corners[i]!]));

/** Whether the corners go round clockwise, with no dent or crossing. */
export const isConvex = (corners: Corners): boolean =>
  corners.every((a, i) => {
    const [b, c] = [corners[(i + 1) % 4]!, corners[(i + 2) % 4]!];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 0;
  });
