import { useLayoutEffect, useRef, useState, type JSX } from 'react';
import { FigureShape } from './FigureShape';
import { marginOf, trailWidth, UNIT, viewBoxOf, type Point } from './geometry';
import { Travelled, Victim } from './JourneyLayer';
import type { JourneyProps } from './MovingJourney';
import { poseAt } from './pose';
import { Trail } from './symbols';
import { useGlide } from './use-glide';

const ALMOST_THERE = 0.999;

/** Equal for all moments that React draws alike: a landing, or the flight between two. */
const stageOf = (progress: number): number =>
  Number.isInteger(progress) ? progress : Math.floor(progress) + 0.5;

/**
 * `JourneyLayer` in motion. Each moving part is a picture of its own that CSS shifts or fades, so
 * that a frame of a hop needs no render, layout or paint.
 */
export default function GlidingJourney({ scene, journey }: JourneyProps): JSX.Element {
  const progress = useGlide(scene, journey);
  const [stage, setStage] = useState(journey.at);
  const victimLayer = useRef<SVGSVGElement>(null);
  const lineLayer = useRef<SVGSVGElement>(null);
  const moverLayer = useRef<SVGSVGElement>(null);
  const side = scene.size * UNIT + marginOf(scene);

  useLayoutEffect(() => {
    const shift = ({ x, y }: Point): string =>
      `translate(${(100 * x) / side}%, ${(100 * y) / side}%)`;
    function place(value: number): void {
      const { lifted, scale } = poseAt(scene, journey, value);
      // The line and the victim keep to the hop that is drawn, until React draws the next.
      const drawn = Math.floor(stage);
      const { part, from, to, victimOpacity } = poseAt(
        scene,
        journey,
        Math.max(drawn, Math.min(value, drawn + ALMOST_THERE)),
      );
      victimLayer.current!.style.opacity = String(victimOpacity);
      lineLayer.current!.style.transform = `${shift(from)} rotate(${Math.atan2(to.y - from.y, to.x - from.x)}rad) scaleX(${part})`;
      moverLayer.current!.style.transform = `${shift(lifted)} scale(${scale})`;
    }
    setStage(stageOf(progress.get()));
    place(progress.get());
    return progress.on('change', (value) => {
      if (stageOf(value) !== stage) setStage(stageOf(value));
      place(value);
    });
  }, [scene, journey, progress, stage, side]);

  const { made, isAloft, from, to, victim } = poseAt(scene, journey, stage);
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
