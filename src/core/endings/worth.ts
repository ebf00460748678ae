import { DRAWN, isLoss, type Code } from './code';

export type Value = 'win' | 'loss' | 'draw';

/** What is proved of a position for the side to move, or of a move for the side that makes it. */
export interface Worth {
  /** Nothing, where it is not proved. */
  readonly value: Value | undefined;
  /** To the end, with the quickest win and the longest defence. A search seldom proves that. */
  readonly plies: number | undefined;
  /** For every win and loss, the plies within which it is proved. The winner's best move lowers it. */
  readonly within: number | undefined;
}

export const UNPROVED: Worth = { value: undefined, plies: undefined, within: undefined };
export const DRAW: Worth = { ...UNPROVED, value: 'draw' };

export const worthOfCode = (code: Code, isExact: boolean): Worth =>
  code === DRAWN
    ? DRAW
    : {
        value: isLoss(code) ? 'loss' : 'win',
        plies: isExact ? code - 1 : undefined,
        within: code - 1,
      };

/** That of a move, from that of the position after it. */
export const worthBefore = (after: Worth): Worth =>
  after.within === undefined ? after : worthOfCode(after.within + 2, after.plies !== undefined);

/** Higher is better. What is not proved ranks between a draw and a loss. */
export function preferenceFor({ value, within = 0 }: Worth): number {
  if (value === 'win' || value === 'loss') return (value === 'win' ? 1 : -1) * (1 + 1 / within);
  return value === 'draw' ? 0 : -1;
}

/** That of a position, from those of all its moves. */
export function bestOf(moves: readonly Worth[]): Worth {
  if (moves.length === 0) return { value: 'loss', plies: 0, within: 0 };
  const best = moves.reduce((a, b) => (preferenceFor(b) > preferenceFor(a) ? b : a));
  const isOpen = moves.some(({ value }) => !value);
  if (isOpen && best.value !== 'win') return UNPROVED;
  const rivals = moves.filter(({ value }) => value === best.value);
  const isExact =
    best.within === 1 || (!isOpen && rivals.every(({ plies }) => plies !== undefined));
  return { ...best, plies: isExact ? best.within : undefined };
}
