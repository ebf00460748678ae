import type { Square } from '../board/square';

/** Each asks for the safe move with the best count of something. */
export const COUNTED_GOALS = ['centre', 'formation', 'swap', 'tempo', 'lock'] as const;
export type CountedKind = (typeof COUNTED_GOALS)[number];

export const PLAIN_GOALS = [
  'most',
  'gain',
  'win',
  'safe',
  'crown',
  'line',
  'draw',
  'move',
  'read',
  'recall',
  ...COUNTED_GOALS,
] as const;

/** What an exercise asks of the pupil. `judge/goals.ts` says what each kind means. */
export type Goal =
  | { readonly kind: (typeof PLAIN_GOALS)[number]; readonly square?: never }
  | { readonly kind: 'reach'; readonly square: Square };

export type GoalKind = Goal['kind'];

/** The same thing for every counted goal, to spread into a record of all kinds. */
export const forCounted = <Value>(
  make: (kind: CountedKind) => Value,
): Record<CountedKind, Value> => ({
  centre: make('centre'),
  formation: make('formation'),
  swap: make('swap'),
  tempo: make('tempo'),
  lock: make('lock'),
});
