import { sortedBy } from '../tasks/random';
import type { Guess, SquareNetwork } from './network';
import type { Patch } from './patches';
import { medianOf } from './raster';

/** Each piece is held against so many others, in case one of them is smudged. */
const COMPARISONS = 3;

/** How much rarer it is that a side of so many pieces has only kings than that one piece is a king. */
const rarityOfKingsOnly = (count: number): number => 3 ** Math.max(0, count - 2);

/**
 * For each piece of one side, the chance that it is a king. One book's man looks like another's king,
 * but beside a man of its own book a king is plain. So the pieces least like kings are taken for men,
 * and the rest are compared with them.
 */
export function kinglinessOf(
  network: SquareNetwork,
  army: readonly { guess: Guess; patch: Patch }[],
): number[] {
  if (army.length < 2) return army.map(({ guess }) => guess.king);
  const plainest = sortedBy(army, ({ guess }) => guess.king);
  const patches = army.map(({ patch }) => patch);
  const beside = (man: Patch): number[] => network.guess(patches, man).map(({ king }) => king);
  const first = beside(plainest[0]!.patch);
  const men = plainest.filter((own, i) => i === 0 || first[army.indexOf(own)]! < 0.5);
  const opinions = [first, ...men.slice(1, COMPARISONS).map(({ patch }) => beside(patch))];

  // Those may be kings too, unless some piece looks more of a king than they do.
  const own = medianOf(men.map(({ guess }) => guess.king));
  const rarity = men.length < army.length ? 100 : 1;
  const onlyKings = own / (own + (1 - own + 1e-4) * rarity * rarityOfKingsOnly(army.length));
  return army.map((_, i) => {
    const king = opinions.reduce((sum, chances) => sum + chances[i]!, 0) / opinions.length;
    return onlyKings + (1 - onlyKings) * king;
  });
}
