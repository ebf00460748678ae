import { countOf } from '../../core/board/material';
import { isKing } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import { rowOf, type Square } from '../../core/board/square';
import type { Goal } from '../../core/game/goal';
import { ledgerOf, type Ledger } from '../../core/game/ledger';
import { isCapture } from '../../core/game/line';
import type { Acceptance, Judgement } from '../../core/judge/judge';
import type { Plan } from '../../core/judge/plan';
import { movesShown, type Session } from '../../core/judge/session';
import { makeRoute } from '../../core/notation/squares';
import { makeLine } from '../../core/pdn/write';
import { replayOf, type Replay } from '../../core/rules/replay';
import { describeConceded, hasCaptures, tradeIn } from '../../i18n/ledger';
import { describeBreach, describeEnding } from '../../i18n/moves';
import type { Translate } from '../../i18n/translate';
import type { Feedback } from '../view/feedback';
import type { PositionView } from '../view/use-view';
import { describeFailing } from './failings';

const sentences = (...parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** A pupil who has touched the far row will wonder about the crown. */
function describeCrowning({ t, position }: PositionView, { path, movers }: Replay): string {
  const farRow = position.turn === 'white' ? position.size : 1;
  if (isKing(movers[0]) || !path.slice(1).some((square) => rowOf(square) === farRow)) return '';
  return t(isKing(movers.at(-1)) ? 'exercise.crowned' : 'exercise.notCrowned');
}

/** What happened on the way to a solution. */
function describeWon(t: Translate, ledger: Ledger): string {
  const conceded = describeConceded(t, ledger);
  return sentences(
    hasCaptures(ledger) &&
      t(countOf(ledger.gives) > 0 ? 'right.trade' : 'right.takes', tradeIn(t, ledger)),
    ledger.crowns > 0 && t('right.crowns', { count: ledger.crowns }),
    conceded && `${conceded}.`,
  );
}

function captureFeedback(view: PositionView, judgement: Judgement, replay: Replay): Feedback {
  const { t } = view;
  const count = replay.taken.length;
  if (judgement.verdict === 'solved')
    return {
      text: sentences(t('exercise.right', { count }), describeCrowning(view, replay)),
      tone: 'right',
    };
  const why = judgement.verdict === 'illegal' ? judgement.breach : 'also-allowed';
  const text =
    why === 'pieces' || why === 'also-allowed' || why === 'wrong-landing'
      ? t(`exercise.${why}`, { count })
      : describeBreach(t, why);
  return { text, tone: 'wrong', marks: [{ kind: 'wrong', square: replay.path.at(-1)! }] };
}

function describeSolution(
  view: PositionView,
  goal: Goal,
  solved: Acceptance,
  ledger: Ledger,
): string {
  const { t, position } = view;
  const { move, sequel, caveat } = solved;
  const { ending, side } = ledger;
  const own = describeWon(t, ledger);
  const end = ending && (ending.winner === side ? t('right.win') : describeEnding(t, ending));
  const exchange = sequel.some(isCapture) && own;
  switch (goal.kind) {
    case 'gain':
      return sentences(own, end);
    case 'win':
      if (caveat === 'breaks-limit') return t('right.limitsAside');
      return end ?? t(caveat === 'unproved' ? 'right.authors' : 'right.winning');
    case 'draw':
      return end ?? t('right.draw');
    case 'line':
      return sentences(t('right.line'), own, end);
    case 'read':
      return t('right.read');
    case 'safe':
      return caveat ? t(`right.madeUp.${side}`) : sentences(t('right.safe'), exchange, end);
    case 'crown':
      return sentences(exchange || t('right.crown'), end);
    case 'reach':
      return sentences(t('right.reach'), exchange, end);
    default:
      return sentences(t('right.move'), describeCrowning(view, replayOf(position, move.path)));
  }
}

/** `view` shows the position in which the move was made, and `start` is that of the pupil's first. */
export function judgementFeedback(
  view: PositionView,
  start: Position,
  plan: Plan,
  judged: NonNullable<Session['judged']>,
  hand: readonly Square[],
): Feedback {
  const { t, position, write } = view;
  const goal = plan.goal!;
  const isDoubted = judged.verdict === 'wrong' && judged.why !== 'shorter';
  if (goal.kind === 'most' && !isDoubted)
    return captureFeedback(view, judged, replayOf(position, hand));
  if (judged.verdict === 'illegal')
    return { text: describeBreach(t, judged.breach), tone: 'wrong' };
  if (judged.verdict === 'unsettled') return { text: t(`unsettled.${judged.why}`) };
  const exact = t('prompt.moves', {
    line: makeLine(position, movesShown(judged), write).join(', '),
  });
  const played = [...judged.after, ...movesShown(judged)];
  if (judged.verdict === 'onward') {
    const toRead = goal.kind === 'read' && plan.line[played.length];
    const text = toRead
      ? t('prompt.readOn', { move: makeRoute(toRead, write) })
      : t(judged.caveat === 'slower' ? 'exercise.slower' : 'exercise.goOn');
    return { text, exact };
  }
  const ledger = ledgerOf(start, played);
  return judged.verdict === 'wrong'
    ? { text: describeFailing(view, plan, judged, ledger), exact, tone: 'wrong' }
    : { text: describeSolution(view, goal, judged, ledger), exact, tone: 'right' };
}
