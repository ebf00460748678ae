import { isKing, type Colour } from '../core/board/piece';
import type { Position } from '../core/board/position';
import { endingOf } from '../core/game/ending';
import type { Claim } from '../core/judge/claim';
import { leadOf } from '../core/lookahead/material';
import { gridOf } from '../core/rules/grid';
import { legalMoves, type Move } from '../core/rules/moves';
import { play } from '../core/rules/play';

/**
 * Whether a side can force a claim after a move, by the plain generator and the referee alone.
 * `claim.depth` counts from the position of the move.
 */
export function plainlyKeeps(claim: Claim, side: Colour, before: Position, move: Move): boolean {
  const position = play(before, move);
  const depth = claim.depth - Number(move.taken.length === 0);
  if (before.turn === side) {
    if (claim.kind === 'crown' && move.king && !isKing(before.pieces.get(move.path.at(0)!)))
      return true;
    if (claim.kind === 'reach' && position.pieces.get(claim.square)?.startsWith(side)) return true;
  }
  const ending = endingOf([position]);
  if (ending?.winner) return ending.winner === side && !['crown', 'reach'].includes(claim.kind);
  const moves = legalMoves(gridOf(position));
  if (ending || (depth <= 0 && moves.at(0)!.taken.length === 0))
    return 'lead' in claim && leadOf(position, side) >= claim.lead;
  const keeps = (next: Move): boolean => plainlyKeeps({ ...claim, depth }, side, position, next);
  return position.turn === side ? moves.some(keeps) : moves.every(keeps);
}
