import { comparePaths } from '../board/square';
import type { Position, Route } from '../board/position';
import type { Task } from '../tasks/task';
import { verdictOn, type Verdict } from './faults';
import { gridOf } from './grid';
import { deadEnds, moveOf, type Move } from './moves';
import { haulOf } from './priority';

export interface OtherCapture {
  readonly move: Move;
  readonly verdict: Verdict;
}

const MOST_LISTED = 200;
const MOST_HOPS = 200_000;

/** Finished captures that are not among the best: the allowed ones first, then the longest. */
export function* otherCaptures(
  position: Position,
  best: Route,
): Task<{ others: OtherCapture[]; complete: boolean }> {
  const bestHaul = haulOf(position, best);
  const others: OtherCapture[] = [];
  let complete = true;
  let hops = 0;
  for (const chain of deadEnds(gridOf(position))) {
    const verdict = chain && verdictOn(chain, bestHaul);
    const isOther = chain && verdict && verdict !== 'best';
    complete = ++hops < MOST_HOPS && !(isOther && others.length === MOST_LISTED);
    if (!complete) break;
    if (isOther) others.push({ move: moveOf(chain), verdict });
    if (hops % 256 === 0) yield;
  }
  const allowed = ({ verdict }: OtherCapture): number => Number(verdict === 'also-allowed');
  others.sort(
    (a, b) =>
      allowed(b) - allowed(a) ||
      b.move.taken.length - a.move.taken.length ||
      comparePaths(a.move.path, b.move.path),
  );
  return { others, complete };
}
