import { opponentOf, type Colour } from '../core/board/piece';
import type { Finish } from '../core/game/match';
import { describeEnding } from './moves';
import type { Translate } from './translate';

/** Why a game is over, for a child. `nameOf` gives the players' names. */
export function describeFinish(
  t: Translate,
  finish: Finish,
  nameOf: (side: Colour) => string,
): string {
  if (!finish.winner) return describeEnding(t, finish);
  const names = { winner: nameOf(finish.winner), loser: nameOf(opponentOf(finish.winner)) };
  return t(`finish.${finish.reason}`, names);
}
