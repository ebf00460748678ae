/** Dama's opponents, the weakest first. */
export const CHARACTERS = ['chick', 'hare', 'tortoise', 'goat', 'fox', 'bear', 'owl'] as const;
export type Character = (typeof CHARACTERS)[number];

/** Who plays for a link that names a level, from 1 to 4. */
export const AT_LEVEL: readonly Character[] = ['hare', 'goat', 'bear', 'owl'];
