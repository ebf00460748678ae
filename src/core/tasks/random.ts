/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same seed gives the same numbers on every machine. Puzzle links rely on that. */
export function seededRandom(seed: string): Random {
  let state = 0x811c9dc5;
  for (let i = 0; i < seed.length; i++) state = Math.imul(state ^ seed.charCodeAt(i), 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(random() * items.length)]!;

/** Sorts by a key that is drawn once for each item, smallest first. */
export const sortedBy = <Item>(items: readonly Item[], key: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, rank: key(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

/** A short name for a text, the same on every machine. Stored progress relies on that. */
export const fingerprint = (text: string): string => seededRandom(text)().toString(36).slice(2);

/** Twelve letters that name a text among thousands, where a fingerprint's 32 bits could collide. */
export const digest = (text: string): string =>
  ['a', 'b'].map((salt) => fingerprint(salt + text).slice(0, 6)).join('');
