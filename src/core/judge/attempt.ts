import { colourOf } from '../board/piece';
import { squaresOf, type Position, type Route } from '../board/position';
import type { Square } from '../board/square';
import { chainAlong } from '../rules/chain';
import { faultOfHop, verdictOn, type Fault, type Verdict } from '../rules/faults';
import { answerCriteria, compareTallies, tallyOf } from '../rules/priority';
import { replayOf } from '../rules/replay';

/** A pupil's move so far. */
export interface Attempt {
  /** Empty until a piece is picked. */
  readonly path: readonly Square[];
  /** What was wrong with the last choice, and the square chosen. */
  readonly slip?: { readonly fault: Fault; readonly square: Square } | 'not-yours' | undefined;
}

/** A lone piece is picked already. */
export function freshAttempt(position: Position): Attempt {
  const own = squaresOf(position, position.turn);
  return { path: own.length === 1 ? own : [] };
}

export const isFinished = (position: Position, { path }: Attempt): boolean =>
  path.length > 1 && replayOf(position, path).complete;

export function chooseSquare(position: Position, attempt: Attempt, square: Square): Attempt {
  const { path } = attempt;
  if (isFinished(position, attempt)) return attempt;
  if (square === path.at(-1)) return { path };
  const piece = position.pieces.get(square);
  const isOwn = piece !== undefined && colourOf(piece) === position.turn && square !== path[0];
  if (isOwn)
    return path.length <= 1
      ? { path: [square] }
      : { path, slip: { fault: { kind: 'must-go-on', squares: [square] }, square } };
  if (path.length === 0) return { path, slip: 'not-yours' };
  const fault = faultOfHop(position, path, square);
  return fault ? { path, slip: { fault, square } } : { path: [...path, square] };
}

/** `best` may only be the best found in time, and a pupil who beats it is right too. */
export function judge(position: Position, { path }: Attempt, best: Route | undefined): Verdict {
  if (!best) return 'best';
  const chain = chainAlong(position, path);
  const [own, known] = [chain.tally(), tallyOf(position, best)];
  return verdictOn(
    chain,
    compareTallies(answerCriteria(chain.grid.rules), own, known) > 0 ? own : known,
  );
}

/** Whether a path is a piece of the side to move, then a possible step or possible hops. */
export function isPossible(position: Position, path: readonly Square[]): boolean {
  const mover = position.pieces.get(path[0]!);
  if (!mover || colourOf(mover) !== position.turn) return false;
  return (
    chainAlong(position, path).hops.length === path.length - 1 ||
    (path.length === 2 && !faultOfHop(position, path.slice(0, 1), path[1]!))
  );
}
