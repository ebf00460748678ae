import { memo, type JSX } from 'react';
import type { Figure } from './scene';

/** Its outline does not shrink with the board, or a small white piece would vanish on a light square. */
function Disc({ colour, y }: { colour: string; y: number }): JSX.Element {
  return (
    <g stroke={`var(--${colour}-outline)`} strokeWidth={1}>
      <ellipse
        cy={y + 6}
        rx={36}
        ry={34}
        vectorEffect="non-scaling-stroke"
        fill={`var(--${colour}-side)`}
      />
      <ellipse
        cy={y}
        rx={36}
        ry={34}
        vectorEffect="non-scaling-stroke"
        fill={`var(--${colour}-top)`}
      />
    </g>
  );
}

const CROWN = 'M-15 10 -18-9-8-1 0-14 8-1 18-9 15 10Z';
const CHESS_QUEEN =
  'M-24 22-33-19-17 2-15-27-4-1 0-31 4-1 15-27 17 2 33-19 24 22ZM-26 26h52v9h-52Z';
const CHESS_QUEEN_PEARLS = [
  [-33, -21],
  [-16, -29],
  [0, -33],
  [16, -29],
  [33, -21],
] as const;
const KNIGHT =
  'M-22 24c0-14 14-17 17-30-6 5-10 4-16 11-5 4-13-1-11-8l16-22-1-12 9 7 5-8 4 8c20 3 27 24 24 54ZM-27 28h56v9h-56Z';

/** Drawn around the origin, to fit one square. */
export const FigureShape = memo(function FigureShape({ figure }: { figure: Figure }): JSX.Element {
  if (figure === 'chess-queen' || figure === 'knight') {
    return (
      <g fill="var(--black-top)" stroke="var(--white-top)" strokeWidth={2} strokeLinejoin="round">
        <path d={figure === 'knight' ? KNIGHT : CHESS_QUEEN} />
        {figure === 'knight' ? (
          <circle cx={-12} cy={-16} r={1.5} />
        ) : (
          CHESS_QUEEN_PEARLS.map(([x, y]) => <circle key={x} cx={x} cy={y} r={4.5} />)
        )}
      </g>
    );
  }
  const [colour = '', rank] = figure.split('-');
  const top = rank === 'king' ? -6 : -2;
  return (
    <g>
      {rank === 'king' && <Disc colour={colour} y={4} />}
      <Disc colour={colour} y={top} />
      <ellipse
        cy={top}
        rx={26}
        ry={24.5}
        fill="none"
        stroke={`var(--${colour}-ring)`}
        strokeWidth={2}
      />
      {rank === 'king' && (
        <path d={CROWN} transform={`translate(0 ${top})`} fill={`var(--${colour}-crown)`} />
      )}
    </g>
  );
});
