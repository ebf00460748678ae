import { isKing } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import { rowOf, type Square } from '../../core/board/square';
import { ledgerOf } from '../../core/game/ledger';
import { mechanismsOf } from '../../core/game/mechanisms';
import type { Acceptance, Judgement } from '../../core/judge/judge';
import type { Plan } from '../../core/judge/plan';
import { movesShown, type Session } from '../../core/judge/session';
import { makeBookRoute } from '../../core/notation/squares';
import { makeLine } from '../../core/pdn/write';
import { replayOf, type Replay } from '../../core/rules/replay';
import { describeBreach } from '../../i18n/moves';
import { sentences } from '../../i18n/sentences';
import { describeSolution } from '../../i18n/tasks';
import type { Feedback } from '../view/feedback';
import { displayOf } from '../view/goal-display';
import type { PositionView } from '../view/use-view';
import { describeFailing } from './failings';

/** A pupil who has touched the far row will wonder about the crown. */
function describeCrowning({ t, position }: PositionView, { path, movers }: Replay): string {
  const farRow = position.turn === 'white' ? position.size : 1;
  if (isKing(movers[0]) || !path.slice(1).some((square) => rowOf(square) === farRow)) return '';
  return t(isKing(movers.at(-1)) ? 'exercise.crowned' : 'exercise.notCrowned');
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

function onwardWords(
  { goal }: Plan,
  { caveat }: Acceptance,
): `exercise.${'goOn' | 'slower' | 'longer' | 'costly'}` {
  if (caveat === 'slower') return goal?.kind === 'win' ? 'exercise.slower' : 'exercise.longer';
  return caveat === 'gives-piece' ? 'exercise.costly' : 'exercise.goOn';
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
  const { showsRoutes, dictatesMoves } = displayOf(plan.goal);
  const isDoubted = judged.verdict === 'wrong' && judged.why !== 'shorter';
  if (showsRoutes && !isDoubted) return captureFeedback(view, judged, replayOf(position, hand));
  if (judged.verdict === 'illegal')
    return { text: describeBreach(t, judged.breach), tone: 'wrong' };
  if (judged.verdict === 'unsettled') return { text: t(`unsettled.${judged.why}`) };
  const exact = t('prompt.moves', {
    line: makeLine(position, movesShown(judged), write).join(', '),
  });
  const played = [...judged.after, ...movesShown(judged)];
  if (judged.verdict === 'onward') {
    const toRead = dictatesMoves && plan.line[played.length];
    const text = toRead
      ? t('prompt.readOn', { move: makeBookRoute(toRead, write, plan.rules) })
      : t(onwardWords(plan, judged));
    return { text, exact };
  }
  const ledger = ledgerOf(start, played);
  if (judged.verdict === 'wrong') {
    // A crown that the right moves before it allowed is no fault of this one.
    const { concedes } = ledgerOf(position, movesShown(judged));
    return {
      text: describeFailing(view, plan, judged, { ...ledger, concedes }),
      exact,
      tone: 'wrong',
    };
  }
  const crowning = describeCrowning(view, replayOf(position, judged.move.path));
  return {
    text: describeSolution(t, plan, judged, ledger, crowning, mechanismsOf(start, played)),
    exact,
    tone: 'right',
  };
}
