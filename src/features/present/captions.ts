import type { Square } from '../../core/board/square';
import { endingOf } from '../../core/game/ending';
import { historyOf } from '../../core/game/study';
import { visibleText } from '../../core/pdn/comments';
import { sameOutcome } from '../../core/rules/moves';
import type { Summary } from '../../core/solver/search';
import type { PositionView } from '../../draughts/use-view';
import { describeAnswer } from '../../i18n/answers';
import { describeEnding } from '../../i18n/moves';
import { describeResult } from '../../i18n/results';
import { describeOutcome, describeTask } from '../../i18n/tasks';
import { letterOf } from './slides';
import type { Show } from './use-show';

const labelled = (
  { write }: PositionView,
  squares: readonly Square[],
  all: readonly Square[],
): string =>
  squares.map((square) => `${letterOf(all.indexOf(square))}\u00a0(${write(square)})`).join(', ');

export const describeFork = (view: PositionView, choices: readonly Square[]): string =>
  view.t('present.fork', { choices: labelled(view, choices, choices) });

/** `winners` are the choices that lead on to a best route. Until those are counted, there may be more. */
export function describeVote(
  view: PositionView,
  choices: readonly Square[],
  winners: readonly Square[],
  { counted }: Summary,
): string {
  const { t } = view;
  if (winners.length === choices.length) return t('present.allWin');
  if (winners.length === 0) return counted ? t('present.noneWins') : '';
  return t(counted ? 'present.winners' : 'present.knownWinners', {
    choices: labelled(view, winners, choices),
  });
}

export function describeQuestion(
  { t, position, write }: PositionView,
  { brief, study }: Show,
): string[] {
  const { turn } = position;
  const kind = brief?.ask.kind;
  const question = !brief
    ? `${t(`turn.${turn}`)}.`
    : kind === 'most' || kind === 'any'
      ? t(`present.question.${turn}`)
      : kind === 'line'
        ? `${t(`turn.${turn}`)}. ${t('present.whatMove')}`
        : describeTask(t, turn, brief.ask, write);
  // A teacher's note under a capture is their own way to ask.
  return [
    study.note && (kind === 'most' || kind === 'any') ? '' : question,
    study.note,
    visibleText(study.comment),
  ];
}

/** The bold line that states the answer. */
export function describeAnswerShown(
  { t, position, write }: PositionView,
  { brief, line, nodes, isCapture, study }: Show,
): string | undefined {
  if (!brief) return undefined;
  if (isCapture || line.length === 0) return describeAnswer(t, brief.solved.summary);
  if (nodes.length === 0)
    return describeOutcome(t, position.turn, brief.ask, brief.plan.line, write);
  const ending = endingOf(historyOf(study.position, nodes));
  if (ending) return describeEnding(t, ending);
  // The author's line speaks for the goal only if it is the solution.
  const isSolution =
    brief.plan.line.length > 0 &&
    brief.plan.line.every((move, ply) => nodes[ply] && sameOutcome(move, nodes[ply].move));
  return isSolution && brief.ask.kind !== 'line'
    ? describeOutcome(t, position.turn, brief.ask, brief.plan.line, write)
    : describeResult(t, study.tags, position.rules) || undefined;
}
