import { lazy, Suspense, type JSX } from 'react';
import { viewBoxOf } from './geometry';
import { JourneyLayer } from './JourneyLayer';
import type { Journey, Scene } from './scene';

export interface JourneyProps {
  readonly scene: Scene;
  readonly journey: Journey;
}

function StillJourney({ scene, journey }: JourneyProps): JSX.Element {
  return (
    <svg viewBox={viewBoxOf(scene)} aria-hidden>
      <JourneyLayer scene={scene} journey={journey} progress={journey.at} />
    </svg>
  );
}

const GlidingJourney = lazy(() =>
  import('./GlidingJourney').catch(() => ({ default: StillJourney })),
);

/** The first board does not wait for the code of its motion. Without that, pieces jump to their squares. */
export function MovingJourney(props: JourneyProps): JSX.Element {
  return (
    <Suspense fallback={<StillJourney {...props} />}>
      <GlidingJourney {...props} />
    </Suspense>
  );
}
