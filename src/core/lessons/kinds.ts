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

/** Found in strong play. `club-recipes.ts` says exactly what each means. */
const CLUB_KINDS = [
  'centre-step',
  'centre-swap',
  'formation',
  'swap-one',
  'swap-more',
  'tempo',
  'tempo-choice',
  'lock-loose',
  'lock-tight',
  'lure',
  'clearance',
  'majority',
  'free-move',
  'shot-3',
  'shot-4',
  'shot-5',
  'shot-to-king',
  'winning-crown',
  'opening-trap',
] as const;

export type ClubKind = (typeof CLUB_KINDS)[number];

export const isClubKind = (kind: unknown): kind is ClubKind =>
  CLUB_KINDS.some((own) => own === kind);

/** What a position of the course shows. Endings come from the tables. */
export type Kind = PlayedKind | ClubKind | EndingTheme;

export const KINDS: readonly Kind[] = [...PLAYED_KINDS, ...CLUB_KINDS, ...ENDING_THEMES];
