import { colourOf } from '../board/piece';
import { squaresOf, type Position } from '../board/position';
import { sharedLength, type Square } from '../board/square';
import { chainAlong } from '../rules/chain';
import type { Fault } from '../rules/faults';
import { gridOf } from '../rules/grid';
import { sameOutcome, type Move } from '../rules/moves';
import { fewLegalMoves } from '../solver/plain-moves';
import { ruleOn, UNSOUGHT } from './referee';

/** What was wrong with a choice, and the square chosen. */
export type Slip =
  | { readonly kind: 'fault'; readonly fault: Fault; readonly square: Square }
  | { readonly kind: 'not-yours' };

/** A move that someone is making, a square at a time. */
export interface Attempt {
  /** Empty until a piece is picked. */
  readonly path: readonly Square[];
  readonly slip?: Slip | undefined;
}

export function isOwn({ pieces, turn }: Position, square: Square): boolean {
  const piece = pieces.get(square);
  return piece !== undefined && colourOf(piece) === turn;
}

/** A lone piece is picked already. */
export function freshAttempt(position: Position): Attempt {
  const own = squaresOf(position, position.turn);
  return { path: own.length === 1 ? own : [] };
}

export const isFinished = (position: Position, { path }: Attempt): boolean =>
  'move' in ruleOn(position, path, UNSOUGHT);

export function chooseSquare(position: Position, attempt: Attempt, square: Square): Attempt {
  const { path } = attempt;
  if (isFinished(position, attempt)) return attempt;
  if (square === path.at(-1)) return { path };
  const slipped = (fault: Fault): Attempt => ({ path, slip: { kind: 'fault', fault, square } });
  if (isOwn(position, square) && square !== path[0])
    return path.length <= 1
      ? { path: [square] }
      : slipped({ kind: 'must-go-on', squares: [square] });
  if (path.length === 0) return { path, slip: { kind: 'not-yours' } };
  const ruling = ruleOn(position, [...path, square], UNSOUGHT);
  return ruling.kind === 'fault' ? slipped(ruling.fault) : { path: [...path, square] };
}

/** The legal moves that begin with a path, unless the board is too crowded to list them. */
const movesAfter = (position: Position, start: readonly Square[]): Move[] | undefined =>
  fewLegalMoves(gridOf(position))?.filter(({ path }) => sharedLength(start, path) === start.length);

/** Where the piece in hand may go next, on the way to a legal move. */
export function targetsOf(position: Position, start: readonly Square[]): Square[] {
  const landings =
    movesAfter(position, start)?.flatMap(({ path }) => path[start.length] ?? []) ??
    chainAlong(position, start)
      .options()
      .map(({ to }) => to);
  return [...new Set(landings)];
}

/** The legal moves that go on from a path and end on a square, one for each outcome. */
export function routesTo(position: Position, start: readonly Square[], end: Square): Move[] {
  const moves = start.length > 0 ? (movesAfter(position, start) ?? []) : [];
  return moves
    .filter(({ path }) => path.at(-1) === end)
    .filter((move, i, all) => all.findIndex((other) => sameOutcome(move, other)) === i);
}
