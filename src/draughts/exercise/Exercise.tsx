import { useEffect, useEffectEvent, type JSX } from 'react';
import type { Square } from '../../core/board/square';
import { isFinished } from '../../core/game/attempt';
import { isStuck } from '../../core/game/ending';
import { positionAlong } from '../../core/game/line';
import { placeInLine } from '../../core/game/staged';
import { authorsNodes } from '../../core/judge/decide';
import { hasSolved, movesShown, type ScoreEvent } from '../../core/judge/session';
import { visibleText } from '../../core/pdn/comments';
import { replayOf } from '../../core/rules/replay';
import type { Entry } from '../../core/sets/entry';
import { describeTask } from '../../i18n/tasks';
import { Action } from '../../ui/actions/Action';
import { useAction } from '../../ui/actions/keys';
import { Board } from '../../ui/board/Board';
import type { Mark, Scene } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Stage } from '../../ui/layout/Workbench';
import { playSound } from '../../ui/sound';
import type { Feedback } from '../feedback';
import type { Tried } from '../tried';
import { useHand } from '../use-hand';
import { momentOfLine, useDiagram, useView, type PositionView } from '../use-view';
import { describeHop } from '../words';
import { hintFor } from './hints';
import { useSequel, type Sequence } from './use-sequel';
import { useSession, type Exercising } from './use-session';
import { rulingFeedback } from './verdicts';

interface ExerciseProps {
  readonly entry: Entry;
  readonly flipped?: boolean;
  /** Words for the task, in place of its goal's own. */
  readonly task?: string;
  readonly tried: Tried;
  readonly onTried: (tried: Tried) => void;
  readonly onScore?: ((event: ScoreEvent) => void) | undefined;
  /** Offered once it is solved. */
  readonly next: { readonly label: string; readonly go: () => void };
}

/** What the author says of the moves on the board, or of the position before any. */
function authorsWords(
  { study, session: { ruling, played } }: Exercising,
  sequel: Sequence | undefined,
): string {
  if (ruling?.kind !== 'move') return played.length === 0 ? visibleText(study.comment) : '';
  const { after } = ruling;
  const shown = movesShown(ruling).slice(
    0,
    sequel ? placeInLine(sequel.line, sequel.hops).ply + 1 : undefined,
  );
  const nodes = authorsNodes(study, [...after, ...shown]).slice(after.length);
  return nodes
    .flatMap(({ lead, comment }) => [lead, comment])
    .map(visibleText)
    .filter(Boolean)
    .join(' ');
}

function feedbackOn(
  exercising: Exercising,
  view: PositionView,
  task: string | undefined,
  slipped: Feedback | undefined,
): Feedback {
  const { study, session, brief, hinted, hasFailed } = exercising;
  const { position, t, write } = view;
  const { hand, ruling, played } = session;
  if (played.length === 0 && isStuck(position)) return { text: t('exercise.stuck') };
  if (brief && hinted) return hintFor(view, brief, session, hinted.move);
  if (brief && ruling)
    return rulingFeedback(
      { ...view, position: positionAlong(study.position, ruling.after) },
      brief,
      ruling,
      hand,
    );
  if (hasFailed && isFinished(position, { path: hand })) return { text: t('exercise.unjudged') };
  if (slipped) return slipped;
  if (hand.length > 1)
    return { text: describeHop(view, replayOf(position, hand), hand.length - 1) };
  const prompt =
    task ??
    (brief ? describeTask(t, position.turn, brief.ask, write) : `${t(`turn.${position.turn}`)}.`);
  return {
    text: `${prompt} ${hand[0] ? t('exercise.land', { square: write(hand[0]) }) : t(`exercise.pick.${position.turn}`)}`,
  };
}

/** Any study as an exercise. Give it a new `key` for each. */
export function Exercise({
  entry,
  flipped = false,
  task,
  next,
  ...wiring
}: ExerciseProps): JSX.Element {
  const exercising = useSession(entry, wiring);
  const { study, session, position, brief, dispatch } = exercising;
  const { hand, played } = session;
  const view = useView(position, study.position);
  const { t } = view;
  const sequel = useSequel(exercising);
  const hasNoMove = played.length === 0 && isStuck(position);
  const isDone = hasSolved(session) || hasNoMove;
  const onNoMove = useEffectEvent(() => wiring.onScore?.({ kind: 'solved', step: '' }));
  useEffect(() => {
    if (hasNoMove) onNoMove();
  }, [hasNoMove]);

  const canGoBack = hand.length > 1 || played.length > 0;
  const takeBack = (): void =>
    dispatch({ kind: sequel?.isRunning && !isDone && hand.length > 1 ? 'refuted' : 'take-back' });

  const moving = useHand(view, {
    path: hand,
    // Where the longest capture is asked for, the legal routes are the answer.
    reveals: !brief || brief.ask.kind === 'most' ? 'nothing' : 'targets',
    onAttempt: (attempt) => dispatch({ kind: 'try', attempt }),
  });
  function onPress(square: Square): Gesture {
    if (sequel?.isRunning) sequel.skip();
    // A press that cuts a refutation short was aimed at another position.
    if (sequel?.isRunning && hand.length > 1) return {};
    return moving.onPress(square);
  }

  const {
    text,
    tone,
    lines = [],
    marks = [],
  } = feedbackOn(exercising, view, task, moving.feedback);
  const shapes = useDiagram(entry).shapes;
  const goalMarks: Mark[] =
    brief?.ask.kind === 'reach' ? [{ kind: 'wanted', square: brief.ask.square }] : [];
  const scene: Scene = {
    ...view.scene,
    ...(sequel
      ? momentOfLine(sequel.line, sequel.hops, false)
      : { journey: moving.overlay.journey }),
    flipped,
    // A teacher's arrows may well give the answer away.
    shapes: isDone ? shapes : [],
    marks: [
      ...goalMarks,
      ...(sequel?.isRunning ? [] : moving.overlay.marks),
      ...(text === moving.feedback?.text ? [] : marks),
    ],
    lines,
  };
  const said = authorsWords(exercising, sequel);

  const hint = (): void => (sequel?.isRunning ? sequel.skip() : dispatch({ kind: 'ask-hint' }));
  const restart = (): void => dispatch({ kind: 'restart' });
  useAction('hint', !isDone && hint);
  const isSolved = isDone && !hasNoMove;
  useEffect(() => {
    if (isSolved) playSound('success');
  }, [isSolved]);
  // A capture that fell short stays on the board until the pupil has seen why.
  const hasFallenShort = session.ruling?.kind === 'capture' && tone === 'wrong';
  const main = isDone
    ? next
    : hasFallenShort
      ? { label: t('exercise.again'), go: restart }
      : { label: t('exercise.hint'), go: hint };

  return (
    <Stage
      board={<Board takesFocus scene={scene} t={t} onPress={onPress} grabs={moving.grabs} />}
      caption={
        <>
          {tone && (
            <span key={tone} className="verdict-sign">
              <Icon name={tone === 'right' ? 'check' : 'close'} />
            </span>
          )}
          {tone === 'right' && <strong className="cheer">{t('exercise.cheer')} </strong>}
          {text}
          {said && (
            <>
              {' '}
              <q className="user-text">{said}</q>
            </>
          )}
        </>
      }
      tone={tone}
      isVerdict
    >
      <div className="task-buttons">
        <Action id="takeBack" inactive={!canGoBack} run={takeBack} />
        <Action id="restart" inactive={!canGoBack} run={restart} />
        <Button
          main
          primary={isDone || hasFallenShort}
          once={isDone || hasFallenShort}
          onClick={main.go}
        >
          {main.go === hint && <Icon name="bulb" />}
          {main.label}
        </Button>
      </div>
    </Stage>
  );
}
