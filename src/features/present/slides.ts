import { squaresOf, type Position } from '../../core/board/position';
import { columnName, oneTo, type Square } from '../../core/board/square';
import { hopsIn, type Staged } from '../../core/game/staged';
import { chainAlong, explore } from '../../core/rules/chain';
import { obstaclesAfter } from '../../core/rules/faults';
import { gridOf } from '../../core/rules/grid';
import { hopTree } from '../../core/rules/hop-tree';
import { mustCapture } from '../../core/rules/moves';

/** One press of the clicker. */
export interface Slide {
  /** The number of hops made, counted along the whole line. */
  readonly hops: number;
  /** The squares that the class may vote on: pieces that could start, or landings. */
  readonly choices?: readonly Square[];
  /** The path that the choices would continue. */
  readonly after?: readonly Square[];
  /** It says why nothing can be taken. */
  readonly explains?: boolean;
  /** The hops are those of this one of the author's mistakes, not of the answer. */
  readonly mistake?: number;
  /** The first position, once more after a mistake. */
  readonly isAgain?: boolean;
}

/** A lone piece faces others that it cannot take, and the reason is a lesson. */
export function isBlocked(position: Position): boolean {
  const own = squaresOf(position, position.turn);
  return (
    own.length === 1 && !mustCapture(gridOf(position)) && obstaclesAfter(position, own).length > 0
  );
}

/** The bare position, then each hop. Forks are those of a lone capture. */
export function slidesOf(
  position: Position,
  line: readonly Staged[],
  stopsAtForks: boolean,
): Slide[] {
  const slides: Slide[] =
    line.length === 0 || isBlocked(position)
      ? [{ hops: 0 }, { hops: 0, explains: true }]
      : [{ hops: 0 }];
  const forked = stopsAtForks && line.length === 1 ? line[0]!.replay.path : undefined;
  const tree = hopTree(position);
  for (let hops = 0; hops <= hopsIn(line); hops++) {
    const after = forked?.slice(0, hops);
    const choices = after ? tree.choices(after) : [];
    if (choices.length > 1) slides.push({ hops: Math.max(0, hops - 1), choices, after });
    if (hops > 0) slides.push({ hops });
  }
  return slides;
}

/** Puts mistakes, given by their numbers of hops, between the question and its answer. */
export function withMistakes(slides: readonly Slide[], lengths: readonly number[]): Slide[] {
  const detours = lengths.flatMap((length, mistake): Slide[] => [
    ...oneTo(length).map((hops) => ({ hops, mistake })),
    { hops: 0, isAgain: true },
  ]);
  return slides.toSpliced(1, 0, ...detours);
}

const MOST_TRIED = 2000;

/** A whole move from a start that leads to no best route: the longest that a short look finds. */
export function finishedFrom(position: Position, start: readonly Square[]): readonly Square[] {
  const chain = chainAlong(position, start);
  let [longest, tried] = [start, 0];
  for (const ended of explore(chain)) {
    if (ended && chain.hops.length >= longest.length) longest = chain.route().path;
    if (ended && ++tried > MOST_TRIED) break;
  }
  return longest;
}

export const letterOf = (index: number): string => columnName(index + 1).toUpperCase();
