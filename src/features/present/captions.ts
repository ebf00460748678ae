import { startsWith } from '../../core/game/line';
import { opponentOf } from '../../core/board/piece';
import type { Square } from '../../core/board/square';
import { endingOf } from '../../core/game/ending';
import { ledgerOf } from '../../core/game/ledger';
import { historyOf } from '../../core/game/study';
import { isFromStart } from '../../core/rules/layout';
import { wholeLine } from '../../core/judge/plan';
import { visibleText } from '../../core/pdn/comments';
import type { Summary } from '../../core/solver/search';
import type { Part } from '../../draughts/story/beats';
import { displayOf } from '../../draughts/view/goal-display';
import type { PositionView } from '../../draughts/view/use-view';
import { describeAnswer } from '../../i18n/answers';
import { describeLedger } from '../../i18n/ledger';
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

function questionFor(
  { t, position, write }: PositionView,
  { prepared, study, isCapture }: Show,
): string {
  const turn = `${t(`turn.${position.turn}`)}.`;
  if (!prepared || (study.moves.length === 0 && isFromStart(position))) return turn;
  const { plan } = prepared;
  // A whole game has no answer to find, whoever won it.
  if (plan.opening.length > 0)
    return `${turn} ${t(isFromStart(position) ? 'present.whatMove' : `present.thenFind.${plan.side}`)}`;
  // A teacher's note under a capture is their own way to ask.
  if (isCapture || (!plan.goal && study.moves.length === 0))
    return study.note ? '' : t(`present.question.${position.turn}`);
  return !plan.goal || displayOf(plan.goal).isBareLine
    ? `${turn} ${t('present.whatMove')}`
    : describeTask(t, plan, write);
}

/** What a slide asks of everyone, where it has more to ask than a move. */
export function describeTaskOf(view: PositionView, show: Show): string | undefined {
  const plan = show.prepared?.plan;
  if (!plan?.goal || plan.opening.length > 0 || displayOf(plan.goal).isBareLine) return undefined;
  return describeTask(view.t, plan, view.write);
}

/** A story that only shows some moves, such as the first of a game, asks nothing. */
export const describeQuestion = (view: PositionView, show: Show, isStory: boolean): string[] => [
  isStory && displayOf(show.study.goal).isBareLine ? '' : questionFor(view, show),
  show.study.note,
  visibleText(show.study.comment),
];

/** What one of the author's mistakes comes to, for the side that punishes it. */
export function describeMistake(
  { t, position }: PositionView,
  { nodes }: Part,
): string | undefined {
  const moves = nodes.map(({ move }) => move);
  const ledger = ledgerOf(position, moves, opponentOf(position.turn));
  return ledger.ending ? describeEnding(t, ledger.ending) : describeLedger(t, ledger) || undefined;
}

/** The bold line that states the answer. */
export function describeAnswerShown(
  { t, position, write }: PositionView,
  { prepared, answer: { line, nodes }, isCapture, study }: Show,
): string | undefined {
  if (!prepared) return undefined;
  const { plan, solved } = prepared;
  if (isCapture || line.length === 0) return describeAnswer(t, solved.summary);
  if (nodes.length < line.length) return describeOutcome(t, plan, write);
  const ending = endingOf(historyOf(position, nodes));
  if (ending) return describeEnding(t, ending);
  // The author's line speaks for the goal only if it is the solution.
  const moves = nodes.map(({ move }) => move);
  const isSolution =
    plan.goal &&
    !displayOf(plan.goal).isBareLine &&
    startsWith(moves, [...plan.opening, ...plan.line]);
  if (!isSolution) return describeResult(t, study.tags, position.rules) || undefined;
  const shown = ledgerOf(position, moves, plan.side);
  return describeOutcome(
    t,
    moves.length > wholeLine(plan).length ? { ...plan, ledger: shown } : plan,
    write,
  );
}
