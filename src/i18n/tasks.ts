import type { Colour } from '../core/board/piece';
import type { Ask } from '../core/judge/ask';
import { tradeOf } from '../core/lookahead/shots';
import type { SquareWriter } from '../core/notation/squares';
import type { Move } from '../core/rules/moves';
import { describeTrade } from './findings';
import type { Translate } from './translate';

/** The task alone, which is the same for the pupil's screen, a slide and paper. */
export const describeAsk = (t: Translate, ask: Ask, write: SquareWriter): string =>
  t(`ask.${ask.kind}`, { square: ask.kind === 'reach' ? write(ask.square) : '' });

export const describeTask = (t: Translate, turn: Colour, ask: Ask, write: SquareWriter): string =>
  `${t(`turn.${turn}`)}. ${describeAsk(t, ask, write)}`;

/** What the solution of any goal but `most` comes to. */
export function describeOutcome(
  t: Translate,
  turn: Colour,
  ask: Ask,
  line: readonly Move[],
  write: SquareWriter,
): string {
  if (ask.kind === 'gain') return describeTrade(t, turn, tradeOf(line));
  if (ask.kind === 'win') return t(`finding.win.${turn}`);
  return ask.kind === 'most'
    ? ''
    : t(`outcome.${ask.kind}`, { square: ask.kind === 'reach' ? write(ask.square) : '' });
}
