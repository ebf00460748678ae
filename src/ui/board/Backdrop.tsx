import { memo, type JSX } from 'react';
import { columnName, oneTo, squareAt, type Square } from '../../core/board/square';
import { centreOf, UNIT, type View } from './geometry';
import { occupants, type Scene } from './scene';

/** One path for all dark squares, as a 64×64 board would otherwise be two thousand elements. */
export const Squares = memo(function Squares({
  size,
  isA1Dark,
}: {
  size: number;
  isA1Dark: boolean;
}): JSX.Element {
  const side = size * UNIT;
  const stripes = oneTo(Math.floor(size / 2)).map((i) => {
    const at = (2 * i - 1) * UNIT;
    return `M${at} 0h${UNIT}V${side}h${-UNIT}ZM0 ${side - at}v${-UNIT}H${side}v${UNIT}Z`;
  });
  const [corner, other] = isA1Dark ? ['dark', 'light'] : ['light', 'dark'];
  return (
    <>
      <rect width={side} height={side} fill={`var(--square-${corner})`} />
      <path d={stripes.join('')} fillRule="evenodd" fill={`var(--square-${other})`} />
      <rect
        data-edge
        width={side}
        height={side}
        fill="none"
        stroke="var(--board-edge)"
        strokeWidth={size / 3}
      />
    </>
  );
});

const MOST_LABELS = 20;

export const Coordinates = memo(function Coordinates({
  size,
  flipped,
  asPairs,
}: View & { asPairs: boolean }): JSX.Element {
  const every = Math.ceil(size / MOST_LABELS);
  const offset = size * UNIT * 0.027;
  return (
    <g
      data-coordinates
      fill="var(--coordinates)"
      fontSize={size * UNIT * 0.027}
      textAnchor="middle"
    >
      {oneTo(size)
        .filter((line) => (line - 1) % every === 0)
        .map((line) => {
          const { x, y } = centreOf(squareAt(line, line), { size, flipped });
          return (
            <g key={line}>
              <text x={-offset} y={y} dy="0.35em">
                {line}
              </text>
              <text x={x} y={size * UNIT + offset} dy="0.35em">
                {asPairs ? line : columnName(line)}
              </text>
            </g>
          );
        })}
    </g>
  );
});

/** Each fits the corner that a piece leaves free. */
export const SquareNumbers = memo(function SquareNumbers({
  squares,
  figures,
  ...view
}: View & Pick<Scene, 'figures'> & { squares: readonly Square[] }): JSX.Element {
  return (
    <g data-numbers fill="var(--square-number)" fontSize={20} fontWeight={500} letterSpacing={-1}>
      {squares.map((square, i) => {
        const { x, y } = centreOf(square, view);
        return (
          <text
            key={square}
            x={x - 48}
            y={y - 47}
            dy="0.75em"
            data-free={!figures.has(square) || undefined}
          >
            {i + 1}
          </text>
        );
      })}
    </g>
  );
});

/** Each number fills its square, and stands on a man. A king's goes below its crown. */
export function LargeNumbers({ scene }: { scene: Scene }): JSX.Element {
  const standing = occupants(scene);
  const { path = [], taken = [] } = scene.journey ?? {};
  return (
    <g
      fontSize={44}
      textAnchor="middle"
      strokeWidth={10}
      strokeLinejoin="round"
      paintOrder="stroke"
    >
      {scene.numbered?.map((square, i) => {
        const figure = standing.get(square);
        // The route has marks of its own there.
        if (!figure && (path.includes(square) || taken.includes(square))) return undefined;
        const { x, y } = centreOf(square, scene);
        const [ink, ground] = figure?.startsWith('black')
          ? ['--halo', '--black-top']
          : ['--square-number', figure ? '--white-top' : '--square-dark'];
        return (
          <text
            key={square}
            x={x}
            y={y + (figure?.endsWith('king') ? 42 : 14)}
            fill={`var(${ink})`}
            stroke={`var(${ground})`}
            fontWeight={figure ? 700 : 400}
          >
            {i + 1}
          </text>
        );
      })}
    </g>
  );
}
