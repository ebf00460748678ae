import { countOf } from '../../core/board/material';
import { opponentOf } from '../../core/board/piece';
import { piecesWon, type Ledger } from '../../core/game/ledger';
import { startsWith } from '../../core/game/line';
import type { Plan } from '../../core/judge/plan';
import type { Session } from '../../core/judge/session';
import { makeBookRoute } from '../../core/notation/squares';
import { hasCaptures, tradeIn } from '../../i18n/ledger';
import { describeCount } from '../../i18n/tasks';
import type { Translate } from '../../i18n/translate';
import { sentences } from '../../i18n/sentences';
import type { PositionView } from '../view/use-view';

/** Why a move is wrong, in a child's words. The board plays the refutation, and the ledger is of that. */

type Wrong = Extract<NonNullable<Session['judged']>, { verdict: 'wrong' }>;

const otherOf = (t: Translate, { side }: Ledger): { other: string } => ({
  other: t(`side.${opponentOf(side)}`),
});

function describeLoss(t: Translate, ledger: Ledger): string {
  const { gives, takes, concedes } = ledger;
  const won = piecesWon(ledger);
  const other = otherOf(t, ledger);
  if (won < 0)
    return countOf(takes) === 0
      ? t('wrong.taken', { ...other, count: countOf(gives) })
      : t('wrong.trade', tradeIn(t, ledger));
  if (concedes > 0) return t(won > 0 ? 'wrong.tookButCrowned' : 'wrong.crowned', other);
  return gives.kings > takes.kings ? t('wrong.kingLost') : t('wrong.loses-material', other);
}

/** The solution's count is held out only while the pupil is still on its way. */
function describeShortfall(
  t: Translate,
  plan: Plan,
  { why, after }: Wrong,
  ledger: Ledger,
): string {
  const [taken, wanted] = [countOf(ledger.takes), countOf(plan.ledger.takes)];
  const canTakeMore = wanted > taken && startsWith(plan.line, after);
  const ask = canTakeMore ? t('wrong.canYouTake', { count: wanted }) : t('wrong.lookAgain');
  // What the board shows at the end is the real cost.
  if (ledger.concedes > 0 || ledger.gives.kings > ledger.takes.kings)
    return describeLoss(t, ledger);
  if (piecesWon(ledger) > 0 && (why === 'fades' || !canTakeMore))
    return t(why === 'fades' ? 'wrong.fades' : 'wrong.too-little');
  if (!hasCaptures(ledger)) return sentences(t('wrong.no-gain'), ask);
  if (taken === 0) return describeLoss(t, ledger);
  return sentences(
    t(countOf(ledger.gives) > 0 ? 'wrong.trade' : 'wrong.takes', tradeIn(t, ledger)),
    ask,
  );
}

export function describeFailing(
  { t, write }: PositionView,
  plan: Plan,
  wrong: Wrong,
  ledger: Ledger,
): string {
  const { why, after } = wrong;
  switch (why) {
    case 'loses-material':
      return describeLoss(t, ledger);
    case 'too-little':
    case 'no-gain':
    case 'fades':
      return describeShortfall(t, plan, wrong, ledger);
    case 'taken':
      return t('wrong.nothingTaken', otherOf(t, ledger));
    case 'loses': {
      const isShown = ledger.ending || piecesWon(ledger) < 0 || ledger.concedes > 0;
      return t(isShown ? 'wrong.loses' : 'wrong.losesLater', otherOf(t, ledger));
    }
    case 'misread':
      return t('wrong.misread', {
        move: makeBookRoute(plan.line[after.length]!, write, plan.rules),
      });
    case 'doubted':
      return sentences(t('wrong.doubted'), piecesWon(ledger) < 0 && describeLoss(t, ledger));
    case 'counts-less':
      return sentences(describeCount(t, plan, wrong.count), t('wrong.counts-less'));
    case 'shorter':
      return t('wrong.lookAgain');
    default:
      return t(`wrong.${why}`);
  }
}
