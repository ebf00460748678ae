import { memo, type JSX } from 'react';
import { distance, type Square } from '../../core/board/square';
import { FigureShape } from './FigureShape';
import { between, centreOf, lineScale, moveTo, type View } from './geometry';
import { isLifted, type Figure, type Journey, type Scene } from './scene';
import { Badge, Cross, Trail } from './symbols';

const LIFTED_OPACITY = 0.28;
/** How many squares the mover travels while its victim fades. */
const FADE_SQUARES = 0.9;

/** `jumped` runs from 0 to 1 as the mover passes. */
const Victim = memo(function Victim({
  x,
  y,
  figure,
  jumped,
  lifted,
}: {
  x: number;
  y: number;
  figure: Figure;
  jumped: number;
  lifted: boolean;
}): JSX.Element {
  return (
    <g transform={moveTo({ x, y })} opacity={lifted ? 1 - jumped * (1 - LIFTED_OPACITY) : 1}>
      <FigureShape figure={figure} />
    </g>
  );
});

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
    .slice(1, count + 1)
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

/** The moving figure, its victims and the line behind it, `progress` hops into the journey. */
export function JourneyLayer({
  scene,
  journey,
  progress,
}: {
  scene: Scene;
  journey: Journey;
  progress: number;
}): JSX.Element {
  const { path, taken, movers } = journey;
  const made = Math.floor(progress);
  const part = progress - made;
  const [from, to] = [path[made]!, path[made + 1] ?? path[made]!];
  const here = between(centreOf(from, scene), centreOf(to, scene), part);
  const lifted = isLifted(journey, progress);
  const height = Math.sin(Math.PI * part);

  function jumped(hop: number): number {
    if (hop !== made) return hop < made ? 1 : 0;
    const past = part * distance(from, to) - distance(from, taken[hop]!);
    return Math.min(1, Math.max(0, past / FADE_SQUARES));
  }

  return (
    <g>
      {taken.slice(0, journey.at).map((square, hop) => (
        <Victim
          key={square}
          {...centreOf(square, scene)}
          figure={scene.figures.get(square)!}
          jumped={jumped(hop)}
          lifted={lifted}
        />
      ))}
      {progress > 0 && (
        <>
          <Trail
            width={9 * lineScale(scene)}
            points={[...path.slice(0, made + 1).map((square) => centreOf(square, scene)), here]}
          />
          <Landings
            path={path}
            taken={taken}
            count={made}
            lifted={lifted}
            size={scene.size}
            flipped={scene.flipped}
          />
        </>
      )}
      <g transform={moveTo(here)} data-mover="">
        <ellipse cy={10} rx={38} ry={35} fill="var(--black-side)" opacity={0.25 * height} />
        <g transform={`translate(0 ${-16 * height}) scale(${1 + 0.16 * height})`}>
          <FigureShape figure={movers[made]!} />
        </g>
      </g>
    </g>
  );
}
