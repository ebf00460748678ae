import { piecesWon } from '../core/game/ledger';
import type { Plan } from '../core/judge/plan';
import type { SquareWriter } from '../core/notation/squares';
import { describeLedger } from './ledger';
import type { Translate } from './translate';

/** The task alone, which is the same for the pupil's screen, a slide and paper. */
export function describeAsk(t: Translate, { goal, ledger }: Plan, write: SquareWriter): string {
  if (!goal) return t('ask.nothing');
  if (goal.kind === 'gain' && piecesWon(ledger) <= 0) return t('ask.gainByKings');
  return t(`ask.${goal.kind}`, { square: goal.kind === 'reach' ? write(goal.square) : '' });
}

export const describeTask = (t: Translate, plan: Plan, write: SquareWriter): string =>
  `${t(`turn.${plan.side}`)}. ${describeAsk(t, plan, write)}`;

/** What the solution comes to. A longest capture has the solver's own words. */
export function describeOutcome(t: Translate, plan: Plan, write: SquareWriter): string {
  const { goal, side, ledger } = plan;
  if (!goal) return t('outcome.nothing');
  if (goal.kind === 'gain' || goal.kind === 'most') return describeLedger(t, ledger);
  if (goal.kind === 'win') return t(`${plan.breaksLimit ? 'outcome' : 'finding'}.win.${side}`);
  return t(`outcome.${goal.kind}`, { square: goal.kind === 'reach' ? write(goal.square) : '' });
}
