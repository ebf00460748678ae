import type { Position } from '../board/position';
import { boardOf, hasKing } from '../rules/board';
import { capturers, deadEnds, moveOf, quietMoves, type Move } from '../rules/moves';
import { weighsCaptures } from '../rules/priority';
import { RULE_SETS } from '../rules/rule-sets';

/** Where the rules weigh what is taken, the legal captures are the solver's answer and no more. */
export const needsSolver = (position: Position): boolean =>
  weighsCaptures(RULE_SETS[position.rules]) && capturers(boardOf(position)).length > 0;

/** The legal moves one at a time, for a position that does not need the solver. */
export function* freeMoves(position: Position): Generator<Move, void> {
  const board = boardOf(position);
  const starts = capturers(board);
  if (starts.length === 0) return yield* quietMoves(board);
  const kings = board.rules.priority.includes('byKing')
    ? starts.filter((start) => hasKing(board, start))
    : [];
  for (const chain of deadEnds(board, kings.length > 0 ? kings : starts)) {
    if (chain && !chain.couldHaveGoneOn()) yield moveOf(chain);
  }
}
