import type { Position } from '../board/position';
import { mustCapture, sameOutcome, type Move } from '../rules/moves';
import { play } from '../rules/play';
import { gridOf } from '../rules/grid';

/** Moves played one after another, by the two sides in turn. */

export const isCapture = (move: Move | undefined): boolean => !!move?.taken.length;

/** The other side has a capture after it. */
export const offersPiece = (position: Position, move: Move): boolean =>
  mustCapture(gridOf(play(position, move)));

export const positionAlong = (start: Position, line: readonly Move[]): Position =>
  line.reduce(play, start);

/** The first position, and the one after each move. */
export function historyAlong(start: Position, line: readonly Move[]): Position[] {
  const history = [start];
  for (const move of line) history.push(play(history.at(-1)!, move));
  return history;
}

/** Captures cost no depth. */
export const depthOfLine = (line: readonly Move[]): number =>
  line.filter((move) => !isCapture(move)).length;

export const startsWith = (line: readonly Move[], first: readonly Move[]): boolean =>
  first.every((move, ply) => line[ply] && sameOutcome(line[ply], move));

/** The first moves of a line, and the rest of any exchange that they stop in. */
export function cutAtRest(line: readonly Move[], length: number): readonly Move[] {
  const rest = line.findIndex((move, ply) => ply >= length && !isCapture(move));
  return rest < 0 ? line : line.slice(0, rest);
}
