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

/** Pale dots for dark squares, with a rim for light ones. */
export function Dots({ points, scale }: { points: readonly Point[]; scale: number }): JSX.Element {
  return (
    <g fill="none" strokeLinecap="round" strokeDasharray={`0.1 ${17 * scale}`}>
      <polyline
        points={pointsOf(points)}
        stroke="var(--route)"
        strokeWidth={10.5 * scale}
        opacity={0.7}
      />
      <polyline points={pointsOf(points)} stroke="var(--ahead)" strokeWidth={7 * scale} />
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
