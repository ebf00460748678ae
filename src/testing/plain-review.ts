import type { Position } from '../core/board/position';
import { historyAlong } from '../core/game/line';
import { exactSearch, leadOf, MAN } from '../core/lookahead/material';
import type { Remark } from '../core/review/remark';
import { gridOf } from '../core/rules/grid';
import { legalMoves, type Move } from '../core/rules/moves';
import { plainlyKeeps } from './plain-search';
import { WIN } from '../core/lookahead/score-table';
import { finish } from '../core/tasks/task';

interface ReviewCounts {
  /** Moves that are a man down at every depth asked, where another loses nothing. */
  losing: number;
  marked: number;
  /** Unmarked ones that the exact search excuses: by depth 10 the piece is back, or every move loses as much. */
  excused: number;
  remarks: number;
  /** Remarks on a loss of material that the deepest plain search does not bear out. */
  unfounded: number;
}

function isAsGoodAsAny(position: Position, move: Move): boolean {
  const search = exactSearch(position, 16, 'heeded');
  const valueOf = (own: Move): number => finish(search.valueOf(position, own, 10, -WIN, WIN));
  const value = valueOf(move);
  return legalMoves(gridOf(position)).every((own) => valueOf(own) <= value);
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
    counts.excused += Number(isLosing && !remark && isAsGoodAsAny(position, move));
    counts.remarks += Number(isOnLoss);
    counts.unfounded += Number(isOnLoss && keeps(move, depth));
  }
}
