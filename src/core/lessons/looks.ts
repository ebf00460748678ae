import { isKing, opponentOf } from '../board/piece';
import { squaresOf, type Position } from '../board/position';
import type { Square } from '../board/square';
import { chainAlong } from '../rules/chain';
import { gridOf } from '../rules/grid';
import { legalMoves, type Move } from '../rules/moves';
import { play } from '../rules/play';

/** What a beginner can see of a move, with no search. */

export const movesIn = (position: Position): Move[] => legalMoves(gridOf(position));

export const isByKing = ({ pieces }: Position, { path }: Move): boolean =>
  isKing(pieces.get(path[0]!));

/** The pieces that the one which has just come to a square could jump first, if it were to move again. */
export function attackedFrom(after: Position, square: Square): Square[] {
  const hops = chainAlong({ ...after, turn: opponentOf(after.turn) }, [square]).options();
  return [...new Set(hops.map(({ over }) => over))];
}

export const attackedBy = (position: Position, move: Move): Square[] =>
  attackedFrom(play(position, move), move.path.at(-1)!);

/** The same for all the pieces of the side that has just moved. */
export const targetsIn = (after: Position): Square[] => [
  ...new Set(
    squaresOf(after, opponentOf(after.turn)).flatMap((square) => attackedFrom(after, square)),
  ),
];
