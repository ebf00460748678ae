import { ENDING_THEMES, type EndingTheme } from '../puzzles/ending-themes';

/** Found in games of chance. `recipes.ts` says exactly what each means. */
const PLAYED_KINDS = [
  'step',
  'walk',
  'single-jump',
  'must-capture',
  'multi-jump',
  'back-jump',
  'side-jump',
  'forward-jump',
  'longest',
  'crown',
  'king-step',
  'king-captures',
  'mixed-captures',
  'last-pieces',
  'safe-step',
  'rescue',
  'right-way',
  'threat',
  'chase',
  'fork',
  'man-fork',
  'set-up-fork',
  'give-1-take-2',
  'give-1-take-3',
  'set-up-two',
  'set-up-three',
  'give-2-take-3',
  'avoid-shot',
  'breakthrough',
  'read-move',
  'read-two',
  'read-jump',
  'read-three',
  'safe-opening',
  'catch-king',
  'race',
  'take-all',
  'block',
] as const;

export type PlayedKind = (typeof PLAYED_KINDS)[number];

/** What a position of the course shows. Endings come from the tables. */
export type Kind = PlayedKind | EndingTheme;

export const KINDS: readonly Kind[] = [...PLAYED_KINDS, ...ENDING_THEMES];
