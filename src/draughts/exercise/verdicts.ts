import { isKing } from '../../core/board/piece';
import { rowOf, type Square } from '../../core/board/square';
import { movesShown, type Session } from '../../core/judge/session';
import { tradeOf } from '../../core/lookahead/shots';
import { joined } from '../../core/pdn/comments';
import { makeLine } from '../../core/pdn/write';
import type { Verdict } from '../../core/rules/faults';
import { replayOf, type Replay } from '../../core/rules/replay';
import { describeBreach } from '../../i18n/moves';
import type { Brief } from '../../workers/exercise-jobs';
import type { Feedback } from '../feedback';
import type { PositionView } from '../use-view';

/** A pupil who has touched the far row will wonder about the crown. */
function describeCrowning({ t, position }: PositionView, { path, movers }: Replay): string {
  const farRow = position.turn === 'white' ? position.size : 1;
  if (isKing(movers[0]) || !path.slice(1).some((square) => rowOf(square) === farRow)) return '';
  return t(isKing(movers.at(-1)) ? 'exercise.crowned' : 'exercise.notCrowned');
}

function captureFeedback(view: PositionView, verdict: Verdict, replay: Replay): Feedback {
  const { t } = view;
  const count = replay.taken.length;
  if (verdict === 'best')
    return {
      text: joined(t('exercise.right', { count }), describeCrowning(view, replay)),
      tone: 'right',
    };
  const text =
    verdict === 'pieces' || verdict === 'also-allowed' || verdict === 'wrong-landing'
      ? t(`exercise.${verdict}`, { count })
      : describeBreach(t, verdict);
  return { text, tone: 'wrong', marks: [{ kind: 'wrong', square: replay.path.at(-1)! }] };
}

/** The words for a ruling. `view` shows the position in which the move was made. */
export function rulingFeedback(
  view: PositionView,
  { ask }: Brief,
  ruling: NonNullable<Session['ruling']>,
  hand: readonly Square[],
): Feedback {
  const { t, position, write } = view;
  if (ruling.kind === 'capture')
    return captureFeedback(view, ruling.verdict, replayOf(position, hand));
  if (ruling.kind === 'breach') return { text: describeBreach(t, ruling.breach), tone: 'wrong' };
  const { move, judgement, after } = ruling;
  const shown = makeLine(position, movesShown(ruling), write);
  if (!judgement.isKept) {
    return {
      text: `${t(`wrong.${judgement.why}`)} ${t('wrong.line', { line: shown.join(' ') })}`,
      tone: 'wrong',
    };
  }
  if (!judgement.isSolved) return { text: t('exercise.goOn', { reply: shown.at(-1)! }) };
  const trade = tradeOf([...after, ...movesShown(ruling)]);
  const text =
    ask.kind === 'gain'
      ? t('right.gain', trade)
      : ask.kind === 'any' || ask.kind === 'most'
        ? joined(
            t(move.taken.length > 0 ? 'right.any' : 'exercise.rightQuiet'),
            describeCrowning(view, replayOf(position, move.path)),
          )
        : t(`right.${ask.kind}`, { square: ask.kind === 'reach' ? write(ask.square) : '' });
  return { text, tone: 'right' };
}
