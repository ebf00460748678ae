import { useEffectEvent, useLayoutEffect, useRef, type JSX } from 'react';
import { FigureShape } from './FigureShape';
import type { Flight } from './flight';
import { marginOf, trailWidth, UNIT, viewBoxOf, type Point } from './geometry';
import { Travelled, Victim } from './JourneyLayer';
import type { JourneyProps } from './MovingJourney';
import { poseAt, type Pose } from './pose';
import { Trail } from './symbols';
import { useFlight } from './use-flight';

const ALMOST_THERE = 0.999;

/** Hands a layer's motion to the compositor, and gives the way to stop it. */
function fly(
  layer: SVGSVGElement,
  flight: Flight,
  styleAt: (progress: number) => Keyframe,
): () => void {
  const [first, last] = [flight[0], flight.at(-1)];
  if (last) Object.assign(layer.style, styleAt(last.progress));
  if (!first || !last || last.time <= Math.max(first.time, performance.now())) return () => {};
  const duration = last.time - first.time;
  const keyframes = flight.map(({ time, progress }) => ({
    ...styleAt(progress),
    offset: (time - first.time) / duration,
  }));
  const animation = layer.animate(keyframes, { duration, fill: 'backwards' });
  animation.startTime = Number(document.timeline.currentTime) + first.time - performance.now();
  return () => animation.cancel();
}

/**
 * `JourneyLayer` in motion. Each moving part is a picture of its own that the compositor shifts or
 * fades, so no work on the page's thread can stop it. React only draws what each landing leaves.
 */
export default function GlidingJourney({ scene, journey }: JourneyProps): JSX.Element {
  const { flight, stage } = useFlight(scene, journey);
  const victimLayer = useRef<SVGSVGElement>(null);
  const lineLayer = useRef<SVGSVGElement>(null);
  const moverLayer = useRef<SVGSVGElement>(null);
  const { made, isAloft, from, to, victim } = poseAt(scene, journey, stage);
  const side = scene.size * UNIT + marginOf(scene);
  const shift = ({ x, y }: Point): string =>
    `translate(${(100 * x) / side}%, ${(100 * y) / side}%)`;

  const flyMover = useEffectEvent(() =>
    fly(moverLayer.current!, flight, (progress) => {
      const { lifted, scale } = poseAt(scene, journey, progress);
      return { transform: `${shift(lifted)} scale(${scale})` };
    }),
  );
  const flyHop = useEffectEvent(() => {
    const hop = flight.filter(({ progress }) => progress >= made && progress <= made + 1);
    const pose = (progress: number): Pose =>
      poseAt(scene, journey, Math.min(progress, made + ALMOST_THERE));
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const stops = [
      fly(victimLayer.current!, hop, (progress) => ({ opacity: pose(progress).victimOpacity })),
      fly(lineLayer.current!, hop, (progress) => ({
        transform: `${shift(from)} rotate(${angle}rad) scaleX(${pose(progress).part})`,
      })),
    ];
    return () => stops.forEach((stop) => stop());
  });
  useLayoutEffect(() => flyMover(), [flight, side, scene.flipped]);
  useLayoutEffect(
    () => (isAloft ? flyHop() : undefined),
    [flight, side, scene.flipped, made, isAloft, victim],
  );

  const layer = {
    viewBox: viewBoxOf(scene),
    'aria-hidden': true,
    style: { transformOrigin: `${(100 * marginOf(scene)) / side}% 0` },
  };
  return (
    <>
      <svg ref={victimLayer} {...layer}>
        {victim !== undefined && <Victim scene={scene} square={victim} opacity={1} />}
      </svg>
      <svg ref={lineLayer} {...layer}>
        {isAloft && (
          <Trail
            width={trailWidth(scene)}
            points={[
              { x: 0, y: 0 },
              { x: Math.hypot(to.x - from.x, to.y - from.y), y: 0 },
            ]}
          />
        )}
      </svg>
      <svg {...layer}>
        <Travelled scene={scene} journey={journey} made={made} isAloft={isAloft} />
      </svg>
      <svg ref={moverLayer} {...layer}>
        <g data-mover="">
          <FigureShape figure={journey.movers[made]!} />
        </g>
      </svg>
    </>
  );
}
