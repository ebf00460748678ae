import { isFinished } from '../../core/game/attempt';
import { isStuck } from '../../core/game/ending';
import { COUNTED_GOALS } from '../../core/game/goal';
import { positionAlong } from '../../core/game/line';
import { placeInLine } from '../../core/game/staged';
import { authorsNodes } from '../../core/judge/author';
import { movesShown } from '../../core/judge/session';
import { makeBookRoute } from '../../core/notation/squares';
import { visibleText } from '../../core/pdn/comments';
import { makeLine } from '../../core/pdn/write';
import { gridOf } from '../../core/rules/grid';
import { mustCapture } from '../../core/rules/moves';
import { replayOf } from '../../core/rules/replay';
import { describeAsk } from '../../i18n/tasks';
import { sentences } from '../../i18n/sentences';
import type { Feedback } from '../view/feedback';
import { displayOf } from '../view/goal-display';
import type { PositionView } from '../view/use-view';
import { describeHop } from '../view/words';
import { hintFor } from './hints';
import type { Sequence } from './use-sequel';
import type { Exercising } from './use-session';
import { judgementFeedback } from './verdicts';

/** What the author says of the moves on the board, or of the position before any. */
export function authorsWords({ study, session }: Exercising, sequel: Sequence | undefined): string {
  const { judged, opening, played } = session;
  if (!judged && played.length > 0) return '';
  const before = judged ? [...opening, ...judged.after] : [];
  const seen = sequel && judged && placeInLine(sequel.line, sequel.hops).ply + 1;
  const shown = judged ? movesShown(judged).slice(0, seen) : opening;
  const nodes = authorsNodes(study, [...before, ...shown]).slice(before.length);
  return [judged ? '' : study.comment, ...nodes.flatMap(({ lead, comment }) => [lead, comment])]
    .map(visibleText)
    .filter(Boolean)
    .join(' ');
}

function promptFor({ study, plan, session }: Exercising, view: PositionView): Feedback {
  const { t, write, position } = view;
  const { opening, played, hand } = session;
  const [first] = played.length === 0 ? makeLine(study.position, opening, write) : [];
  const pick = t(`exercise.pick.${position.turn}`);
  const toRead = displayOf(plan?.goal).dictatesMoves && plan?.line[played.length];
  const task = toRead
    ? t('ask.read', { moves: makeBookRoute(toRead, write, position.rules) })
    : plan
      ? describeAsk(t, plan, write, true)
      : pick;
  return {
    // The pupil has White unless it is said.
    text: sentences(position.turn === 'black' && t('prompt.youAreBlack'), task),
    exact: sentences(
      first && t(`exercise.opened.${study.position.turn}`, { move: first }),
      !!plan?.goal?.square && describeAsk(t, plan, write),
      hand[0] ? t('exercise.land', { square: write(hand[0]) }) : pick,
    ),
  };
}

/** `slipped` is what the hand says of the last choice. */
export function feedbackOn(
  exercising: Exercising,
  view: PositionView,
  slipped: Feedback | undefined,
): Feedback {
  const { study, start, session, plan, hinted, job } = exercising;
  const { position, t } = view;
  const { hand, judged } = session;
  if (plan && !plan.goal) return { text: t(isStuck(start) ? 'exercise.stuck' : 'ask.nothing') };
  // The pupil may yet be given the other side, unless the goal or a bare capture settles it.
  const isBare = study.moves.length + study.tags.length === 0;
  const isOpen = study.goal
    ? displayOf(study.goal).isBareLine
    : !(isBare && mustCapture(gridOf(start)));
  if (!plan && isOpen && job.status === 'running') return { text: t('finding.looking') };
  // Until a move is under way, neither a hint nor a stray tap may take the question away.
  const withTask = (own: Feedback): Feedback =>
    hand.length > 1 ? own : { ...own, text: sentences(promptFor(exercising, view).text, own.text) };
  if (plan && hinted) {
    const hint = hintFor(view, plan, session, hinted.move);
    // The count to reach is a question itself, and a phone has no room for both.
    const isQuestion = session.hint === 1 && COUNTED_GOALS.some((own) => own === plan.goal?.kind);
    return isQuestion ? hint : withTask(hint);
  }
  if (plan?.goal && judged) {
    const before = { ...view, position: positionAlong(start, judged.after) };
    return judgementFeedback(before, start, plan, judged, hand);
  }
  const isHalted = job.status === 'failed' || job.status === 'stopped';
  if (isHalted && isFinished(position, { path: hand })) return { text: t('exercise.unjudged') };
  if (slipped && plan && !slipped.tone && hand.length === 0) return withTask(slipped);
  if (slipped) return slipped;
  if (hand.length > 1)
    return {
      text: t(isFinished(position, { path: hand }) ? 'prompt.judging' : 'prompt.jumpOn'),
      exact: describeHop(view, replayOf(position, hand), hand.length - 1),
    };
  return promptFor(exercising, view);
}
