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
  // The headline has said that it is a draw.
  if (finish.reason === 'agreement') return t('finish.agreed');
  if (!finish.winner) return describeEnding(t, finish);
  const names = { winner: nameOf(finish.winner), loser: nameOf(opponentOf(finish.winner)) };
  return t(`finish.${finish.reason}`, names);
}

/** The headline of a finished game. `you` is the reader's side, if only one player is at the screen. */
export function describeWinner(
  t: Translate,
  { winner }: Finish,
  nameOf: (side: Colour) => string,
  you?: Colour,
): string {
  if (!winner) return t('match.drawn');
  if (winner === you) return t('match.youWin');
  const name = nameOf(winner);
  // In many languages a side is plural, and takes another verb than a person.
  return name === t(`seat.${winner}`) ? t(`match.wins.${winner}`) : t('match.wins', { name });
}
