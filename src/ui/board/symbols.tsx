import type { JSX } from 'react';
import { between, moveTo, pointsOf, type Point } from './geometry';

export function Cross({ halo = 'none' }: { halo?: string }): JSX.Element {
  const d = 'M-12-12 12 12M12-12-12 12';
  return (
    <g fill="none" strokeLinecap="round">
      <path d={d} stroke={halo} strokeWidth={13} />
      <path d={d} stroke="var(--taken)" strokeWidth={7} />
    </g>
  );
}

/** A disc with a label, which widens to hold a long one. */
export function Badge({
  at,
  label,
  colour = 'var(--route)',
}: {
  at: Point;
  label: string;
  colour?: string;
}): JSX.Element {
  const width = Math.max(42, 16 + label.length * 15);
  return (
    <g transform={moveTo(at)}>
      <rect
        x={-width / 2}
        y={-21}
        width={width}
        height={42}
        rx={21}
        fill={colour}
        stroke="var(--halo)"
        strokeWidth={3}
      />
      <text dy="0.36em" textAnchor="middle" fontSize={25} fontWeight={700} fill="var(--halo)">
        {label}
      </text>
    </g>
  );
}

/** A line with a pale edge, so that it shows on either colour of square. */
export function Trail({ points, width }: { points: readonly Point[]; width: number }): JSX.Element {
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      <polyline points={pointsOf(points)} stroke="var(--halo)" strokeWidth={width + 6} />
      <polyline points={pointsOf(points)} stroke="var(--route)" strokeWidth={width} />
    </g>
  );
}

/** A head that points along a hop, just short of its landing. */
function headOf(from: Point, to: Point, scale: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const tip = between(to, from, (22 * scale) / length);
  const [x, y] = [(scale * (to.x - from.x)) / length, (scale * (to.y - from.y)) / length];
  const barb = (side: number): string =>
    `${tip.x - 17 * x - 11 * side * y} ${tip.y - 17 * y + 11 * side * x}`;
  return `M${barb(1)}L${tip.x} ${tip.y}L${barb(-1)}Z`;
}

/** The hops to come: a fine line, with a head and a ring at each landing. */
export function Ahead({ points, scale }: { points: readonly Point[]; scale: number }): JSX.Element {
  const landings = points.slice(1);
  const radius = 10 * scale;
  return (
    <g stroke="var(--route)" strokeWidth={3.5 * scale} strokeLinejoin="round">
      <polyline
        points={pointsOf(points)}
        fill="none"
        strokeDasharray={`${9 * scale} ${8 * scale}`}
        opacity={0.8}
      />
      <path
        d={landings.map((to, i) => headOf(points[i]!, to, scale)).join('')}
        fill="var(--route)"
      />
      <path
        d={landings
          .map(({ x, y }) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0Z`)
          .join('')}
        fill="var(--ahead)"
      />
    </g>
  );
}

export function Arrow({
  from,
  to,
  colour,
}: {
  from: Point;
  to: Point;
  colour: string;
}): JSX.Element {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - 56;
  return (
    <path
      transform={`${moveTo(between(from, to, 18 / length))} rotate(${angle})`}
      d={`M0-7H${neck}V-22l36 22-36 22V7H0Z`}
      fill={colour}
      stroke="var(--halo)"
      strokeWidth={2.5}
      strokeLinejoin="round"
      opacity={0.9}
    />
  );
}
