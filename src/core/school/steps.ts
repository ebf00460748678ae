import { MAX_SIZE, type Square } from '../board/square';
import { makePaths, parseSquares } from '../notation/squares';
import { catching } from '../problem';

/**
 * One thing that a pupil did in an exercise, as text. A try is the moves of both sides from the first
 * position, such as `e5,f6 g7,e5 f4,d6`. A sign may stand before them.
 */
export type Step = string;

type Paths = readonly (readonly Square[])[];

/** A hint, with its number. The moves are those after which it was taken. */
const HINT = '?';
/** The judge could not tell whether the last move keeps the goal. */
const UNSETTLED = '=';
/** The try comes from a record that held the pupil's moves alone. */
const ONE_SIDED = '~';

export const tryStep = (paths: Paths): Step => makePaths(paths);
export const unsettledStep = (paths: Paths): Step => UNSETTLED + makePaths(paths);
export const hintStep = (hint: number, paths: Paths): Step =>
  `${HINT}${hint} ${makePaths(paths)}`.trim();

export const isHint = (step: Step): boolean => step.startsWith(HINT);
export const isUnsettled = (step: Step): boolean => step.startsWith(UNSETTLED);
export const isOneSided = (step: Step): boolean => step.startsWith(ONE_SIDED);

/** The moves of a try. One that cannot be read has no squares. */
export const pathsOf = (step: Step): Square[][] =>
  step
    .slice(Number(isUnsettled(step) || isOneSided(step)))
    .split(' ')
    .map((path) => catching(() => parseSquares(path, MAX_SIZE)).value ?? []);

/** Marks a try that was recorded without the other side's replies. */
export const asOneSided = (step: Step): Step => (isHint(step) ? step : ONE_SIDED + step);

/** What the pupil's device made of a step. `onward` is a right move that does not yet solve. */
export const OUTCOMES = ['solved', 'onward', 'unsettled', 'mistake', 'hint'] as const;
export type TryOutcome = (typeof OUTCOMES)[number];
