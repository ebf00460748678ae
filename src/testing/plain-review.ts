import type { Position } from '../core/board/position';
import { historyAlong } from '../core/game/line';
import { leadOf, MAN } from '../core/lookahead/material';
import type { Remark } from '../core/review/remark';
import { gridOf } from '../core/rules/grid';
import { legalMoves, type Move } from '../core/rules/moves';
import { plainlyKeeps } from './plain-search';

export interface ReviewCounts {
  /** Moves that are a man down at every depth asked, where another loses nothing. */
  losing: number;
  marked: number;
  remarks: number;
  /** Remarks on a loss of material that the deepest plain search does not bear out. */
  unfounded: number;
}

/** Holds a review against the plain search, whose `depth` is all that it can afford. */
export function auditReview(
  counts: ReviewCounts,
  game: { start: Position; moves: readonly Move[]; remarks: readonly Remark[] },
  depth: number,
): void {
  const history = historyAlong(game.start, game.moves);
  for (const [ply, move] of game.moves.entries()) {
    const position = history.at(ply)!;
    const keeps = (own: Move, at: number, lead = leadOf(position)): boolean =>
      plainlyKeeps({ kind: 'safe', lead, depth: at }, position.turn, position, own);
    const loses = (at: number): boolean => !keeps(move, at, leadOf(position) - MAN + 1);
    const remark = game.remarks.find((own) => own.ply === ply);
    const isLosing =
      loses(1) && loses(depth) && legalMoves(gridOf(position)).some((own) => keeps(own, depth));
    const isOnLoss = remark?.mistake === 'left-piece' || remark?.mistake === 'gave-king';
    counts.losing += Number(isLosing);
    counts.marked += Number(isLosing && !!remark);
    counts.remarks += Number(isOnLoss);
    counts.unfounded += Number(isOnLoss && keeps(move, depth));
  }
}
