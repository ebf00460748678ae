import { use, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { sharedLength } from '../../core/board/square';
import { RunsOn, useSpeed } from '../player/speed';
import { playSound, prepareSound } from '../sound';
import { flightOf, nextSquareAfter, progressAt, type Flight } from './flight';
import { occupants, type Journey, type Scene } from './scene';

const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Faster landings would be a rattle. */
const FASTEST_HEARD = 4;
/** A longer route is flown in parts. */
const MOST_HOPS_AHEAD = 40;

interface Plan {
  readonly flight: Flight;
  /** Landings from this hop on make a sound. */
  readonly heardFrom: number;
}

const restOn = (progress: number): Plan => ({
  flight: [{ time: 0, progress }],
  heardFrom: Infinity,
});

/**
 * Motion follows state: a flight leads from where the figure is to the journey's hop, and while a
 * player runs on, to the end of the route. However fast the hop changes, the figure stays on its
 * route and ends on the right square. On another route it simply jumps.
 */
function usePlan({ figures }: Scene, journey: Journey): Plan {
  const { path, at } = journey;
  const [runsOn, speed] = [use(RunsOn), useSpeed()];
  const [plan, setPlan] = useState(() => restOn(at));
  const shown = useRef({ figures, journey, runsOn, speed });

  const follow = useEffectEvent(() => {
    const [before, time] = [shown.current, performance.now()];
    shown.current = { figures, journey, runsOn, speed };
    const [now, end] = [progressAt(plan.flight, time), plan.flight.at(-1)!.progress];
    const shared = shallow(before.figures, figures) ? sharedLength(before.journey.path, path) : 0;
    const last = runsOn ? Math.min(path.length - 1, at + MOST_HOPS_AHEAD) : at;
    const isSamePace = runsOn === before.runsOn && speed === before.speed;
    const isOnCourse = runsOn ? isSamePace && before.journey.at <= at && at <= end : at === end;
    if (shared > Math.max(end, Math.ceil(now)) && isOnCourse) return;

    // In a game, the next move starts from what the last has left.
    const isNextMove =
      (before.journey.complete || before.journey.path.length === 1) &&
      at === 1 &&
      shallow(occupants(before), figures);
    const progress = shared > Math.ceil(now) ? now : isNextMove ? 0 : at;
    const isHeard = at > progress && speed <= FASTEST_HEARD;
    if (prefersStillness() && isHeard) playLanding(journey);
    setPlan(
      prefersStillness() || (progress === at && last === at)
        ? restOn(at)
        : {
            flight: flightOf({ time, progress }, at, last, speed),
            heardFrom: isHeard ? at : speed <= FASTEST_HEARD ? at + 1 : Infinity,
          },
    );
  });
  useLayoutEffect(() => follow(), [path, at, figures, runsOn, speed]);
  return plan;
}

const playLanding = ({ taken }: Journey): void => playSound(taken.length > 0 ? 'capture' : 'move');

/** `stage` is equal for all moments that React draws alike: a whole number on a square, and a half between two. */
export function useFlight(scene: Scene, journey: Journey): { flight: Flight; stage: number } {
  const { flight, heardFrom } = usePlan(scene, journey);
  const [wokenAt, wake] = useState(0);
  const time = Math.max(wokenAt, flight[0]!.time);
  useEffect(prepareSound, []);
  const land = useEffectEvent(() => playLanding(journey));
  useEffect(() => {
    const next = nextSquareAfter(flight, time);
    if (!next) return undefined;
    const isLanding =
      next.progress >= heardFrom && progressAt(flight, next.time - 1) < next.progress;
    const timer = setTimeout(() => {
      if (isLanding) land();
      wake(Math.max(next.time, performance.now()));
    }, next.time - performance.now());
    return () => clearTimeout(timer);
  }, [flight, heardFrom, time]);
  const progress = progressAt(flight, time + 0.01);
  return { flight, stage: Number.isInteger(progress) ? progress : Math.floor(progress) + 0.5 };
}
