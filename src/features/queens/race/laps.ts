import { isSolved, STRATEGIES, type QueensTree } from '../../../core/queens/strategies';
import type { Timeline } from '../../../ui/player/use-player';
import { FIRST_FRAME, stepsOf, type WatchFrame } from '../watch/moment';

/** Every runner gets the same number of tries. The stride grows, so that a long race still ends. */
export interface Lap {
  readonly runners: readonly WatchFrame[];
  readonly number: number;
}

export const FIRST_LAP: Lap = { runners: STRATEGIES.map(() => FIRST_FRAME), number: 0 };

const STRIDE_GROWTH = 1.04;
const LONGEST_STRIDE = 400;

export const isHome = (tree: QueensTree, { moment }: WatchFrame): boolean =>
  moment.event === 'end' || isSolved(tree, moment);

const GROWING_LAPS = Math.ceil(Math.log(LONGEST_STRIDE) / Math.log(STRIDE_GROWTH));

function triesBy(lap: number): number {
  let tries = Math.max(0, lap - GROWING_LAPS) * LONGEST_STRIDE;
  for (let i = 0; i < Math.min(lap, GROWING_LAPS); i++) tries += Math.floor(STRIDE_GROWTH ** i);
  return tries;
}

export function raceOf(trees: readonly QueensTree[]): Timeline<Lap> {
  const timelines = trees.map(stepsOf);

  function lapOf(number: number, from: Lap): Lap {
    const tries = triesBy(number);
    const runners = from.runners.map((start, i) => {
      const [tree, { next, previous }] = [trees[i]!, timelines[i]!];
      let step = start;
      // A link may name any lap, so no runner goes further than one stride.
      const isNear = (): boolean => Math.abs(step.tries - start.tries) <= LONGEST_STRIDE;
      while (step.tries > tries && isNear() && previous(step)) step = previous(step)!;
      while (!isHome(tree, step) && isNear() && next(step)!.tries <= tries) step = next(step)!;
      return step;
    });
    return { runners, number };
  }
  return {
    first: FIRST_LAP,
    pace: 120,
    next: (lap) =>
      lap.runners.every((step, i) => isHome(trees[i]!, step))
        ? undefined
        : lapOf(lap.number + 1, lap),
    previous: (lap) => (lap.number > 0 ? lapOf(lap.number - 1, lap) : undefined),
  };
}
