import type { Guess } from './network';
import type { Patch } from './patches';
import { medianOf } from './raster';

/** A piece's colour: its lightness and two tints, scaled so that a step in each shows about as much. */
type Colour = readonly number[];

/** Two sides differ by this much at least, and by this many times the spread within one. */
const LEAST_GAP = 0.2;
const LEAST_RATIO = 3.5;

const gapOf = (a: Colour, b: Colour): number => Math.hypot(...a.map((part, i) => part - b[i]!));

const middleOf = (colours: readonly Colour[]): Colour =>
  colours[0]!.map((_, i) => medianOf(colours.map((own) => own[i]!)));

/** The middles of the two heaps that the colours fall into, the lighter first. */
function heapsOf(colours: readonly Colour[]): [Colour, Colour] {
  const farthestFrom = (from: Colour): Colour =>
    colours.reduce((a, b) => (gapOf(b, from) > gapOf(a, from) ? b : a));
  let b = farthestFrom(middleOf(colours));
  let a = farthestFrom(b);
  for (let round = 0; round < 4 && gapOf(a, b) > 0; round++) {
    const isNearerA = colours.map((own) => gapOf(own, a) <= gapOf(own, b));
    a = middleOf(colours.filter((_, i) => isNearerA[i]));
    b = middleOf(colours.filter((_, i) => !isNearerA[i]));
  }
  return a[0]! >= b[0]! ? [a, b] : [b, a];
}

/**
 * For each piece, the chance that it is White's. The lighter side is White, so red is White beside
 * black and Black beside white. Only where all pieces look alike does the network's own guess count.
 */
export function whitenessOf(pieces: readonly { guess: Guess; patch: Patch }[]): number[] {
  if (pieces.length === 0) return [];
  const colours = pieces.map(({ guess, patch }) => [guess.lightness, ...patch.tint]);
  const [light, dark] = heapsOf(colours);
  const gap = gapOf(light, dark);
  const spread = medianOf(colours.map((own) => Math.min(gapOf(own, light), gapOf(own, dark))));
  const guesses = pieces.map(({ guess }) => guess.white);
  if (gap < LEAST_GAP || gap < LEAST_RATIO * spread) return guesses;
  const leanings = colours.map((own) => (gapOf(own, dark) - gapOf(own, light)) / gap);
  // One piece that is lit or marked otherwise is no side, if the network takes it for one of the rest.
  const isOneSide = guesses.every((own) => own > 0.97) || guesses.every((own) => own < 0.03);
  if (isOneSide && gap < 2 * LEAST_GAP) return guesses;
  // Which of two sides is the lighter may itself be unclear.
  const steepness = Math.min(7, 30 * (light[0]! - dark[0]!));
  return leanings.map((leaning) => 1 / (1 + Math.exp(-steepness * leaning)));
}
