import { childrenAt } from '../../core/game/study';
import { useDamasMove } from '../../draughts/match/opponent';
import { makeDamasMove } from './actions';
import type { AnalysePage } from './page';
import type { Situation } from './situation';

/** Whether Dama is to move: it answers a move just made or the last of a line, so that a game can be looked through. */
export const isDamasTurn = (
  { opponent, cursor, awaited }: AnalysePage,
  { study, branching, position, ending }: Situation,
): boolean =>
  opponent?.side === position.turn &&
  cursor.hop === undefined &&
  !ending &&
  (childrenAt(study, branching).length === 0 || awaited === branching.length);

export function useOpponent(page: AnalysePage, situation: Situation): void {
  useDamasMove(
    situation.history,
    isDamasTurn(page, situation) ? page.opponent : undefined,
    makeDamasMove,
  );
}
