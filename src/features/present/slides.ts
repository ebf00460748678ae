import { squaresOf, type Position } from '../../core/board/position';
import { columnName, oneTo, type Square } from '../../core/board/square';
import { hopsIn, type Staged } from '../../core/game/staged';
import { chainAlong, explore } from '../../core/rules/chain';
import { obstaclesAfter } from '../../core/rules/faults';
import { gridOf } from '../../core/rules/grid';
import { hopTree } from '../../core/rules/hop-tree';
import { mustCapture } from '../../core/rules/moves';
import { beatsAt, type Beat } from '../../draughts/story/beats';

/** Slides go a hop at a time, and may stop between hops to ask or explain. */
export interface Slide extends Beat {
  /** The squares that the class may vote on: pieces that could start, or landings. */
  readonly choices?: readonly Square[];
  /** The path that the choices would continue. */
  readonly after?: readonly Square[];
  /** It says why nothing can be taken. */
  readonly explains?: boolean;
}

/** Whether a lone piece faces others that it cannot take. A slide then explains why. */
export function isBlocked(position: Position): boolean {
  const own = squaresOf(position, position.turn);
  return (
    own.length === 1 && !mustCapture(gridOf(position)) && obstaclesAfter(position, own).length > 0
  );
}

/** `mistakes` are their lengths in hops. Only an answer of one capture can stop at its forks. */
export function slidesOf(
  position: Position,
  mistakes: readonly number[],
  answer: readonly Staged[],
  stopsAtForks: boolean,
): Slide[] {
  const explains = answer.length === 0 || isBlocked(position);
  const forked = stopsAtForks && answer.length === 1 ? answer[0]!.replay.path : undefined;
  const tree = hopTree(position);
  return beatsAt([...mistakes, hopsIn(answer)].map(oneTo)).flatMap((beat): Slide[] => {
    const { part, from, hops } = beat;
    if (part < mistakes.length) return [beat];
    const pause = { part, from, hops: from };
    const after = forked?.slice(0, hops);
    const choices = after ? tree.choices(after) : [];
    const vote = choices.length > 1 ? [{ ...pause, choices, after }] : [];
    return hops > 0
      ? [...vote, beat]
      : [beat, ...(explains ? [{ ...pause, explains }] : []), ...vote];
  });
}

const MOST_TRIED = 2000;

/** Finishes a capture that the class voted off the best routes, with the longest end that a short search finds. */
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
