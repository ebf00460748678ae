import { countOf } from '../core/board/material';
import { piecesWon } from '../core/game/ledger';
import type { Plan } from '../core/judge/plan';
import { makeRoute, type SquareWriter } from '../core/notation/squares';
import { describeLedger } from './ledger';
import type { Translate } from './translate';

/** The task alone, which is the same for the pupil's screen, a slide and paper. */
export function describeAsk(
  t: Translate,
  { goal, ledger, line }: Plan,
  write: SquareWriter,
  isMarked = false,
): string {
  switch (goal?.kind) {
    case undefined:
      return t('ask.nothing');
    case 'reach':
      return isMarked ? t('ask.reachMarked') : t('ask.reach', { square: write(goal.square) });
    case 'read':
      return t('ask.read', { moves: line.map((move) => makeRoute(move, write)).join(', ') });
    case 'gain':
      return t(piecesWon(ledger) > 0 ? 'ask.gain' : 'ask.gainByKings');
    case 'safe':
      return t(countOf(ledger.gives) > 0 ? 'ask.safeBySwap' : 'ask.safe');
    default:
      return t(`ask.${goal!.kind}`);
  }
}

/** For a slide, whose board marks a wanted square. */
export const describeTask = (t: Translate, plan: Plan, write: SquareWriter): string =>
  `${t(`turn.${plan.side}`)}. ${describeAsk(t, plan, write, true)}`;

/** What the solution comes to. A longest capture has the solver's own words. */
export function describeOutcome(t: Translate, plan: Plan, write: SquareWriter): string {
  const { goal, side, ledger } = plan;
  if (!goal) return t('outcome.nothing');
  if (goal.kind === 'gain' || goal.kind === 'most') return describeLedger(t, ledger);
  if (goal.kind === 'win') return t(`${plan.breaksLimit ? 'outcome' : 'finding'}.win.${side}`);
  return t(`outcome.${goal.kind}`, { square: goal.kind === 'reach' ? write(goal.square) : '' });
}
