import { nextMoment, previousMoment, START, type Moment, type Tree } from './walk';
import type { Task } from './task';

/** A search whose solutions are the accepted paths of one length. */
export interface Backtracking extends Tree {
  readonly depth: number;
}

/** A moment of a search, with the work done so far. */
export interface Step {
  readonly moment: Moment;
  readonly tries: number;
}

export const FIRST_STEP: Step = { moment: START, tries: 0 };

export function nextStep(tree: Tree, { moment: from, tries }: Step): Step | undefined {
  const moment = nextMoment(tree, from);
  return moment && { moment, tries: tries + Number(moment.event === 'try') };
}

export function previousStep(tree: Tree, { moment: from, tries }: Step): Step | undefined {
  const moment = previousMoment(tree, from);
  return moment && { moment, tries: tries - Number(from.event === 'try') };
}

export const isSolved = ({ depth }: Backtracking, { path, event }: Moment): boolean =>
  event === 'place' && path.length === depth;

/** The last choice has just been kept or rejected. */
export const isSettled = ({ event }: Moment): boolean => event === 'place' || event === 'conflict';

/** The path as it stands on the board. */
export const standingPath = ({ path, event }: Moment): readonly number[] =>
  event === 'take-back' ? path.slice(0, -1) : path;

const STEPS_PER_PAUSE = 64;

/** Goes on to the first step that is wanted, or to the end of the search. */
export function* walkUntil(
  tree: Tree,
  from: Step,
  isWanted: (step: Step) => boolean,
  move = nextStep,
): Task<Step> {
  for (let [step, count] = [from, 1]; ; count++) {
    const next = move(tree, step);
    if (!next) return step;
    if (isWanted(next)) return next;
    step = next;
    if (count % STEPS_PER_PAUSE === 0) yield;
  }
}

/** Onward to the next of its kind, or back to where a path was tried. */
export type Destination = 'solution' | 'backtrack' | readonly number[];

export function* travel(search: Backtracking, from: Step, to: Destination): Task<Step> {
  if (to === 'solution')
    return yield* walkUntil(search, from, ({ moment }) => isSolved(search, moment));
  if (to === 'backtrack')
    return yield* walkUntil(search, from, ({ moment }) => moment.event === 'take-back');
  const isTried = ({ moment: { path, event } }: Step): boolean =>
    event === 'try' && path.length === to.length && path.every((choice, i) => choice === to[i]);
  const tried = isTried(from) ? from : yield* walkUntil(search, from, isTried, previousStep);
  return nextStep(search, tried) ?? tried;
}

/** The step on which a try is settled. */
export const reachTry = (tree: Tree, from: Step, tries: number): Task<Step> =>
  walkUntil(tree, from, (step) => step.tries >= tries && isSettled(step.moment));

/** Whether a solution lies under an accepted path. Nothing if that takes more tries to tell. */
export function* holdsSolution(
  search: Backtracking,
  path: readonly number[],
  mostTries: number,
): Task<boolean | undefined> {
  if (path.length === search.depth) return true;
  const isLeft = (moment: Moment): boolean => moment.path.length <= path.length;
  const { moment } = yield* walkUntil(
    search,
    { moment: { path, event: 'place' }, tries: 0 },
    (step) => isSolved(search, step.moment) || isLeft(step.moment) || step.tries > mostTries,
  );
  return isSolved(search, moment) ? true : isLeft(moment) ? false : undefined;
}
