import type { Square } from '../board/square';
import { makePaths } from '../notation/squares';
import type { Move } from '../rules/moves';

/**
 * One thing that a pupil did in an exercise, as text. A try is the pupil's own moves from the start,
 * such as `e5,f6 f4,d6`. A hint is `?` and its number, then the moves after which it was taken.
 */
export type Step = string;

const ownPaths = (played: readonly Move[]): (readonly Square[])[] =>
  played.filter((_, ply) => ply % 2 === 0).map(({ path }) => path);

export const tryStep = (played: readonly Move[], path: readonly Square[]): Step =>
  makePaths([...ownPaths(played), path]);

export const hintStep = (played: readonly Move[], hint: number, hand: readonly Square[]): Step =>
  `?${hint} ${tryStep(played, hand)}`.trim();

export const isHint = (step: Step): boolean => step.startsWith('?');
