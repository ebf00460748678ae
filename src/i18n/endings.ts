import { opponentOf, type Colour } from '../core/board/piece';
import type { Limit } from '../core/endings/line';
import type { Worth } from '../core/endings/worth';
import type { Translate } from './translate';

/** The winner's own moves, as players count them. */
const movesIn = (plies: number): number => Math.ceil(plies / 2);

/** `turn` is the side to move. */
export function describeWorth(t: Translate, turn: Colour, { value, plies }: Worth): string {
  if (!value || value === 'draw') return t(value ? 'value.drawn' : 'value.unproved');
  const winner = value === 'win' ? turn : opponentOf(turn);
  if (plies === undefined) return t(`value.wins.${winner}`);
  return plies === 0
    ? t(`value.hasWon.${winner}`)
    : t(`value.winsIn.${winner}`, { count: movesIn(plies) });
}

/** For the side that makes the move. */
export function describeMoveWorth(t: Translate, { value, plies }: Worth): string {
  if (!value) return t('value.move.unproved');
  return value === 'draw' || plies === undefined
    ? t(`value.move.${value}`)
    : t(`value.move.${value}In`, { count: movesIn(plies) });
}

/** Short enough for a square. */
export function abbreviateWorth(t: Translate, { value, plies }: Worth): string {
  if (!value) return '';
  return value === 'draw'
    ? t('value.short.draw')
    : t(`value.short.${value}`, { moves: plies === undefined ? '' : movesIn(plies) });
}

export const describeLimit = (t: Translate, limit: Limit): string =>
  limit === 'king-streak' ? t('value.streak') : t('value.limit', { count: limit.moves });
