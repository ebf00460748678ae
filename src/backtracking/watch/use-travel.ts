import { useEffectEvent, useLayoutEffect, useState } from 'react';
import type { SearchSpec } from '../../core/lecture/searches';
import type { Destination, Step } from '../../core/tasks/backtracking';
import { useJob, type JobControls } from '../../workers/use-job';

interface Travel {
  readonly job: JobControls;
  readonly setOff: (from: Step, to: Destination) => void;
  readonly giveUp: () => void;
}

/** Skips along a search in the worker. Any other step gives the trip up, also if this one is reached again. */
export function useTravel(spec: SearchSpec, here: Step, onArrive: (step: Step) => void): Travel {
  const [trip, setTrip] = useState<{ here: Step; args: [SearchSpec, Step, Destination[]] }>();
  const isUnderWay = trip?.here === here && trip.args[0] === spec;
  if (trip && !isUnderWay) setTrip(undefined);
  const job = useJob('travelTo', isUnderWay ? trip.args : undefined);
  const arrive = useEffectEvent((step: Step) => {
    setTrip(undefined);
    onArrive(step);
  });
  // A press that came between the answer and its effect would be lost.
  useLayoutEffect(() => {
    if (job.result) arrive(job.result);
  }, [job.result]);
  function setOff(from: Step, to: Destination): void {
    // A quick second skip goes on from the first. Whoever sees a trip drag on may choose another.
    const goesOn = isUnderWay && typeof to === 'string' && job.status !== 'failed' && !job.isLong;
    setTrip({
      here,
      args: goesOn ? [spec, trip.args[1], [...trip.args[2], to]] : [spec, from, [to]],
    });
  }
  return { job, setOff, giveUp: () => setTrip(undefined) };
}
