import type { JSX } from 'react';

const PALETTE = {
  ink: '#33293a',
  slate: '#66738f',
  silver: '#b4c0d2',
  white: '#fff',
  cream: '#ffe5b8',
  yellow: '#ffc62e',
  amber: '#ee9b0b',
  orange: '#ff7f32',
  red: '#ec4a4f',
  pink: '#ffa3b1',
  brown: '#a5673b',
  green: '#74c93f',
  pine: '#2b9657',
  sky: '#86d3f7',
  blue: '#2f92e6',
  purple: '#9468e0',
} as const;

export type Colour = keyof typeof PALETTE;

interface Shape {
  readonly d: string;
  readonly fill: string;
  readonly stroke?: string;
  readonly strokeWidth?: number;
  readonly transform?: string;
}

/** From the back to the front. */
export type Art = readonly (Shape | Art)[];

/** An edge of the shape's own colour rounds its corners, with no curves in the path. */
export const fill = (colour: Colour, d: string, edge = 0): Shape => ({
  d,
  fill: PALETTE[colour],
  stroke: PALETTE[colour],
  strokeWidth: edge,
});

export const line = (colour: Colour, d: string, width = 2): Shape => ({
  ...fill(colour, d, width),
  fill: 'none',
});

export const oval = (colour: Colour, x: number, y: number, rx: number, ry = rx): Shape =>
  fill(colour, `M${x - rx} ${y}a${rx} ${ry} 0 0 0 ${2 * rx} 0a${rx} ${ry} 0 0 0 ${-2 * rx} 0`);

const transformed = (transform: string, art: Art): Art =>
  art.map((part) =>
    'd' in part
      ? { ...part, transform: `${transform} ${part.transform ?? ''}` }
      : transformed(transform, part),
  );

export const flipped = (art: Art): Art => transformed('matrix(-1 0 0 1 48 0)', art);

/** The left half as it is given, and its reflection on the right. */
export const mirrored = (...art: Art): Art => [art, flipped(art)];

export const turned = (degrees: number, ...art: Art): Art =>
  transformed(`rotate(${degrees} 24 24)`, art);

/** Moves the middle of the picture to `x` and `y`. */
export const placed = (x: number, y: number, scale: number, ...art: Art): Art =>
  transformed(`translate(${x} ${y}) scale(${scale}) translate(-24 -24)`, art);

const flatten = (art: Art): Shape[] => art.flatMap((part) => ('d' in part ? part : flatten(part)));

export function Shapes({ art }: { art: Art }): JSX.Element {
  return (
    <svg viewBox="0 0 48 48" aria-hidden width="100%" height="100%">
      <g strokeLinecap="round" strokeLinejoin="round">
        {flatten(art).map((shape, index) => (
          <path key={index} {...shape} />
        ))}
      </g>
    </svg>
  );
}
