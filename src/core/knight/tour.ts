import { columnOf, hasColourOfA1, rowOf, type Square } from '../board/square';
import type { Backtracking } from '../tasks/backtracking';
import { seededRandom, sortedBy } from '../tasks/random';
import type { Task } from '../tasks/task';
import { jumpTable } from './paths';

export const TOUR_ORDERS = ['plain', 'warnsdorff'] as const;
export type TourOrder = (typeof TOUR_ORDERS)[number];

export interface TourQuestion {
  readonly size: number;
  readonly from: Square;
}

/** Backtracking for a tour. Warnsdorff's rule tries first the square with the fewest ways on. */
export function tourTree({ size, from }: TourQuestion, order: TourOrder): Backtracking {
  const jumps = jumpTable(size);
  return {
    depth: size * size,
    accepts: () => true,
    choices(path) {
      if (path.length === 0) return [from];
      const free = (square: Square): Square[] => jumps(square).filter((to) => !path.includes(to));
      const options = free(path.at(-1)!);
      return order === 'plain' ? options : sortedBy(options, (to) => free(to).length);
    },
  };
}

/**
 * Why there is no tour, if there is none. A knight changes colour at each jump, so on an odd board
 * it must start on the colour that has one square more.
 */
export function whyNoTour({ size, from }: TourQuestion): 'small' | 'colour' | undefined {
  if (size >= 2 && size <= 4) return 'small';
  return size % 2 === 1 && !hasColourOfA1(from) ? 'colour' : undefined;
}

/** Warnsdorff's rule without backtracking. Ties go to the rim, more or less, as `shake` has it. */
function walkGreedily(
  { size, from }: TourQuestion,
  jumps: (square: Square) => readonly Square[],
  shake: () => number,
): Square[] {
  const centre = (size + 1) / 2;
  const rim = (square: Square): number =>
    Math.hypot(columnOf(square) - centre, rowOf(square) - centre);
  const seen = new Set([from]);
  const free = (square: Square): Square[] => jumps(square).filter((to) => !seen.has(to));
  for (let options = free(from); options.length > 0;) {
    const next = sortedBy(options, (to) => 4 * size * free(to).length - rim(to) - shake())[0]!;
    seen.add(next);
    options = free(next);
  }
  return [...seen];
}

/** One tour, always the same. A walk that gets stuck starts again, which is far quicker than backing up. */
export function* findTour(question: TourQuestion): Task<Square[] | undefined> {
  if (whyNoTour(question)) return undefined;
  const jumps = jumpTable(question.size);
  const random = seededRandom('tour');
  for (let attempt = 0; ; attempt++) {
    const path = walkGreedily(question, jumps, () => random() * Math.min(attempt, question.size));
    if (path.length === question.size ** 2) return path;
    yield;
  }
}
