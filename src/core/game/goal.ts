import type { Square } from '../board/square';

export const PLAIN_GOALS = [
  'most',
  'crown',
  'gain',
  'win',
  'safe',
  'line',
  'draw',
  'move',
  'read',
] as const;

/** What an exercise asks of the pupil. `judge/goals.ts` says what each kind means. */
export type Goal =
  | { readonly kind: (typeof PLAIN_GOALS)[number]; readonly square?: never }
  | { readonly kind: 'reach'; readonly square: Square };

export type GoalKind = Goal['kind'];
