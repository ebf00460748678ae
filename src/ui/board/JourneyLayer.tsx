import { memo, type JSX } from 'react';
import type { Square } from '../../core/board/square';
import { FigureShape } from './FigureShape';
import { centreOf, moveTo, trailWidth, type View } from './geometry';
import { LIFTED_OPACITY, poseAt } from './pose';
import { isLifted, type Journey, type Scene } from './scene';
import { Badge, Cross, Trail } from './symbols';

export function Victim({
  scene,
  square,
  opacity,
}: {
  scene: Scene;
  square: Square;
  opacity: number;
}): JSX.Element {
  return (
    <g
      transform={moveTo(centreOf(square, scene))}
      opacity={opacity}
      data-taken={opacity < 1 || undefined}
    >
      <FigureShape figure={scene.figures.get(square)!} />
    </g>
  );
}

/** More would be too small to read, and slow to draw. */
const MOST_BADGES = 256;

/** The hops already made. A square that is landed on twice lists both. */
const Landings = memo(function Landings({
  path,
  taken,
  count,
  lifted,
  ...view
}: View & Pick<Journey, 'path' | 'taken'> & { count: number; lifted: boolean }): JSX.Element {
  const visits = new Map<Square, number[]>();
  path
    .slice(1, count > MOST_BADGES ? 0 : count + 1)
    .forEach((square, i) => visits.set(square, [...(visits.get(square) ?? []), i + 1]));
  return (
    <>
      <circle
        transform={moveTo(centreOf(path[0]!, view))}
        r={19}
        fill="var(--halo)"
        stroke="var(--route)"
        strokeWidth={6}
      />
      {taken.slice(0, count).map((square) => (
        <g key={square} transform={moveTo(centreOf(square, view))}>
          <Cross halo={lifted ? 'none' : 'var(--halo)'} />
        </g>
      ))}
      {[...visits].map(([square, hops]) => (
        <Badge
          key={square}
          at={centreOf(square, view)}
          label={hops.length > 3 ? `${hops[0]}…${hops.at(-1)}` : hops.join('·')}
        />
      ))}
    </>
  );
});

interface TravelledProps {
  readonly scene: Scene;
  readonly journey: Journey;
  readonly made: number;
  /** Between two squares, where the hop in hand is drawn apart. */
  readonly isAloft: boolean;
}

/** All of a journey that stands still during a hop: earlier victims, the line and the landings. */
export function Travelled({ scene, journey, made, isAloft }: TravelledProps): JSX.Element {
  const { path, taken, at } = journey;
  const lifted = isLifted(journey, made);
  return (
    <>
      {taken
        .slice(0, at)
        .map(
          (square, hop) =>
            !(isAloft && hop === made) && (
              <Victim
                key={square}
                scene={scene}
                square={square}
                opacity={lifted && hop < made ? LIFTED_OPACITY : 1}
              />
            ),
        )}
      {made > 0 && (
        <Trail
          width={trailWidth(scene)}
          points={path.slice(0, made + 1).map((square) => centreOf(square, scene))}
        />
      )}
      {(made > 0 || isAloft) && (
        <Landings
          path={path}
          taken={taken}
          count={made}
          lifted={lifted}
          size={scene.size}
          flipped={scene.flipped}
        />
      )}
    </>
  );
}

/** One moment of a journey as a still picture, `progress` hops in. */
export function JourneyLayer({
  scene,
  journey,
  progress,
}: {
  scene: Scene;
  journey: Journey;
  progress: number;
}): JSX.Element {
  const { made, isAloft, from, here, lifted, scale, victim, victimOpacity } = poseAt(
    scene,
    journey,
    progress,
  );
  return (
    <g>
      {victim !== undefined && <Victim scene={scene} square={victim} opacity={victimOpacity} />}
      {isAloft && <Trail width={trailWidth(scene)} points={[from, here]} />}
      <Travelled scene={scene} journey={journey} made={made} isAloft={isAloft} />
      <g transform={isAloft ? `${moveTo(lifted)} scale(${scale})` : moveTo(here)} data-mover="">
        <FigureShape figure={journey.movers[made]!} />
      </g>
    </g>
  );
}
