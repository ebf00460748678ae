import { memo, type JSX } from 'react';
import { Lines, Marks, Shapes } from './Annotations';
import { Coordinates, LargeNumbers, SquareNumbers, Squares } from './Backdrop';
import { FigureShape } from './FigureShape';
import { centreOf, lineScale, moveTo, UNIT, viewBoxOf } from './geometry';
import { JourneyLayer } from './JourneyLayer';
import type { Figure, Scene } from './scene';
import { Ahead, Trail } from './symbols';
import styles from './Drawing.module.css';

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

/** All that lies under the moving figure. */
export const Ground = memo(function Ground({ scene }: { scene: Scene }): JSX.Element {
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
  const inJourney = new Set(journey && [journey.path[0], ...journey.taken.slice(0, journey.at)]);
  return (
    <>
      <Squares size={size} isA1Dark={scene.isA1Dark} />
      {coordinates !== 'none' && (
        <Coordinates size={size} flipped={flipped} asPairs={coordinates === 'pairs'} />
      )}

      <Marks scene={scene} marks={marks.filter(({ kind }) => kind === 'wanted')} />
      {journey?.showsAhead && (
        <Ahead
          scale={lineScale(scene)}
          points={journey.path
            .slice(Math.max(0, journey.at - 1))
            .map((square) => centreOf(square, scene))}
        />
      )}
      <Lines scene={scene} lines={lines.filter(({ kind }) => kind !== 'hint')} />
      {[...figures].map(
        ([square, figure]) =>
          !inJourney.has(square) && (
            <Standing key={square} {...centreOf(square, scene)} figure={figure} />
          ),
      )}
      {numbered && !scene.hasLargeNumbers && (
        <SquareNumbers squares={numbered} figures={figures} size={size} flipped={flipped} />
      )}
    </>
  );
});

/** All that lies over it. */
export function Overlay({ scene }: { scene: Scene }): JSX.Element {
  const { lines = [], marks = [] } = scene;
  return (
    <>
      <Lines scene={scene} lines={lines.filter(({ kind }) => kind === 'hint')} />
      <Marks scene={scene} marks={marks.filter(({ kind }) => kind !== 'wanted')} />
      <Shapes scene={scene} />
    </>
  );
}

/** A board that stands still, for lists, paper and files. `progress` is a moment between two hops. */
export function Drawing({
  scene,
  progress,
}: {
  scene: Scene;
  progress?: number | undefined;
}): JSX.Element {
  const { journey } = scene;
  return (
    <>
      <Ground scene={scene} />
      {journey && (
        <JourneyLayer scene={scene} journey={journey} progress={progress ?? journey.at} />
      )}
      {scene.hasLargeNumbers && <LargeNumbers scene={scene} />}
      <Overlay scene={scene} />{' '}
    </>
  );
}

/** A board to look at. Without a label it is decoration. */
export function Picture({ scene, label }: { scene: Scene; label?: string }): JSX.Element {
  return (
    <svg
      className="picture"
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
    <svg className={styles.thumbnail} viewBox={`0 0 ${side} ${side}`} aria-hidden>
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
