import type { Route } from '../../core/board/position';
import { sharedLength } from '../../core/board/square';
import type { Plan } from '../../core/judge/plan';
import { HINT_STEPS, type Session } from '../../core/judge/session';
import { describeAim } from '../../i18n/tasks';
import type { Feedback } from '../view/feedback';
import type { PositionView } from '../view/use-view';

/** `move` keeps the goal, and goes on from the move in hand if any such does. */
export function hintFor(
  view: PositionView,
  plan: Plan,
  { hint: step, hand }: Session,
  move: Route | undefined,
): Feedback {
  const { t, write } = view;
  if (step === 1) return { text: describeAim(t, plan) };
  if (!move) return { text: t('hint.goBack') };
  const isOnWay = sharedLength(hand, move.path) === hand.length;
  if (!isOnWay && hand.length > 1) return { text: t('hint.goBack') };
  const made = isOnWay ? Math.max(0, hand.length - 1) : 0;
  const [from, to, over] = [move.path[made]!, move.path[made + 1], move.taken[made]];
  if (to === undefined) return { text: t('hint.goBack') };
  // The square to reach is blue, so a blue piece would muddle it.
  if (step === HINT_STEPS || plan.goal?.square)
    return {
      text: t('hint.arrow'),
      exact: t('hint.hop', { from: write(from), to: write(to) }),
      lines: [{ kind: 'hint', from, to }],
    };
  if (over === undefined || !isOnWay)
    return {
      text: t('hint.marked'),
      exact: t('hint.piece', { square: write(from) }),
      marks: [{ kind: 'wanted', square: from }],
    };
  return {
    text: t('hint.toward'),
    exact: t('hint.way', { from: write(from), over: write(over) }),
    lines: [{ kind: 'hint', from, to: over }],
  };
}
