import type { KnightQuestion } from '../knight/paths';
import { pathsTree } from '../knight/search';
import { tourTree, type TourOrder, type TourQuestion } from '../knight/tour';
import { queensTree, type Strategy } from '../queens/strategies';
import {
  FIRST_STEP,
  isSettled,
  isSolved,
  reachTry,
  walkUntil,
  type Backtracking,
  type Step,
} from '../tasks/backtracking';
import type { Task } from '../tasks/task';

/** A search as plain data, which can cross to the worker. */
export type SearchSpec =
  | { readonly kind: 'queens'; readonly strategy: Strategy; readonly size: number }
  | { readonly kind: 'paths'; readonly question: KnightQuestion }
  | { readonly kind: 'tour'; readonly question: TourQuestion; readonly order: TourOrder };

export function searchOf(spec: SearchSpec): Backtracking {
  if (spec.kind === 'queens') return queensTree(spec.strategy, spec.size);
  return spec.kind === 'paths' ? pathsTree(spec.question) : tourTree(spec.question, spec.order);
}

/** A step of a deep search costs more, since it copies its path. */
const isDeep = ({ depth }: Backtracking): boolean => depth > 256;

export const MILESTONE_EVERY = 100;

/** A step for every hundred tries, as far as a scrubber reaches. The last is the end, if that is in reach. */
export function* milestones(search: Backtracking): Task<Step[]> {
  const steps = [FIRST_STEP];
  const mostTries = isDeep(search) ? 5000 : 50_000;
  for (let step = FIRST_STEP; step.moment.event !== 'end' && step.tries < mostTries;) {
    step = yield* reachTry(search, step, step.tries + MILESTONE_EVERY);
    steps.push(step);
  }
  return steps;
}

/** Every runner gets the same number of tries a lap. The stride grows, so that a long race still ends. */
export type Lap = readonly Step[];

const STRIDE_GROWTH = 1.05;

/** It has found a solution, or shown that there is none. */
export const isHome = (search: Backtracking, { moment }: Step): boolean =>
  moment.event === 'end' || isSolved(search, moment);

/** The tries that each runner has had by the end of each lap, until the race is called off. */
export function lapTries(searches: readonly Backtracking[]): number[] {
  const mostTries = searches.some(isDeep) ? 20_000 : 300_000;
  const all = [1];
  for (let tries = 1; tries < mostTries; all.push(tries))
    tries = Math.min(mostTries, Math.max(tries + 1, Math.floor(tries * STRIDE_GROWTH)));
  return all;
}

/** Adds laps until all are home, or the race is called off. */
export function* race(searches: readonly Backtracking[], laps: Lap[] = []): Task<Lap[]> {
  laps.push(searches.map(() => FIRST_STEP));
  for (const tries of lapTries(searches)) {
    const lap: Step[] = [];
    for (const [i, search] of searches.entries()) {
      const from = laps.at(-1)![i]!;
      const isThere = (step: Step): boolean =>
        isHome(search, step) || (step.tries === tries && isSettled(step.moment));
      lap.push(isHome(search, from) ? from : yield* walkUntil(search, from, isThere));
    }
    laps.push(lap);
    if (lap.every((step, i) => isHome(searches[i]!, step))) break;
  }
  return laps;
}
