import { memo, type JSX, type ReactNode } from 'react';
import { Lines, Marks, Shapes } from './Annotations';
import { Coordinates, SquareNumbers, Squares } from './Backdrop';
import { FigureShape } from './FigureShape';
import { centreOf, moveTo, UNIT, viewBoxOf } from './geometry';
import { JourneyLayer } from './JourneyLayer';
import type { Figure, Scene } from './scene';
import { Dots, Trail } from './symbols';

const Standing = memo(function Standing({
  x,
  y,
  figure,
}: {
  x: number;
  y: number;
  figure: Figure;
}): JSX.Element {
  return (
    <g transform={moveTo({ x, y })}>
      <FigureShape figure={figure} />
    </g>
  );
});

/** The one drawing of a board, for screen, paper and files. `moving` replaces the still journey. */
export function Drawing({ scene, moving }: { scene: Scene; moving?: ReactNode }): JSX.Element {
  const {
    size,
    flipped = false,
    coordinates,
    numbered,
    figures,
    journey,
    marks = [],
    lines = [],
  } = scene;
  const inJourney = new Set(journey && [journey.path[0], ...journey.taken]);
  return (
    <>
      <Squares size={size} isA1Dark={scene.isA1Dark} />
      {coordinates !== 'none' && (
        <Coordinates size={size} flipped={flipped} asPairs={coordinates === 'pairs'} />
      )}
      {numbered && <SquareNumbers squares={numbered} size={size} flipped={flipped} />}
      {journey?.showsAhead && (
        <Dots
          points={journey.path
            .slice(Math.max(0, journey.at - 1))
            .map((square) => centreOf(square, scene))}
        />
      )}
      <Lines scene={scene} lines={lines.filter(({ kind }) => kind !== 'hint')} />
      <Marks scene={scene} marks={marks.filter(({ kind }) => kind === 'wanted')} />
      {[...figures].map(
        ([square, figure]) =>
          !inJourney.has(square) && (
            <Standing key={square} {...centreOf(square, scene)} figure={figure} />
          ),
      )}
      {moving ??
        (journey && <JourneyLayer scene={scene} journey={journey} progress={journey.at} />)}
      <Lines scene={scene} lines={lines.filter(({ kind }) => kind === 'hint')} />
      <Marks scene={scene} marks={marks.filter(({ kind }) => kind !== 'wanted')} />
      <Shapes scene={scene} />
    </>
  );
}

/** A board to look at. Without a label it is decoration. */
export function Picture({
  scene,
  label,
  className = 'picture',
}: {
  scene: Scene;
  label?: string;
  className?: string;
}): JSX.Element {
  return (
    <svg
      className={className}
      viewBox={viewBoxOf(scene)}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <Drawing scene={scene} />
    </svg>
  );
}

/** A route's shape alone, with a line that stays bold however small the squares. */
export function Thumbnail({ scene, path }: { scene: Scene; path: readonly number[] }): JSX.Element {
  const side = scene.size * UNIT;
  const points = path.map((square) => centreOf(square, scene));
  return (
    <svg className="thumbnail" viewBox={`0 0 ${side} ${side}`} aria-hidden>
      <Squares size={scene.size} isA1Dark={scene.isA1Dark} />
      <Trail points={points} width={side / 28} />
      <circle
        cx={points[0]?.x}
        cy={points[0]?.y}
        r={side / 20}
        fill="var(--halo)"
        stroke="var(--route)"
        strokeWidth={side / 40}
      />
    </svg>
  );
}
