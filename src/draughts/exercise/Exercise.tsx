import { useEffect, type JSX } from 'react';
import type { Square } from '../../core/board/square';
import { isStuck } from '../../core/game/ending';
import { hasSolved, type ScoreEvent } from '../../core/judge/session';
import { makeHash } from '../../core/notation/link';
import { entryQuery, type Entry } from '../../core/sets/entry';
import { Action } from '../../ui/actions/Action';
import { useAction } from '../../ui/actions/keys';
import { Board } from '../../ui/board/Board';
import type { Mark, Scene } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Working } from '../../ui/controls/messages';
import { Stage } from '../../ui/layout/Workbench';
import { playSound } from '../../ui/sound';
import { useReadAloud } from '../../ui/speech';
import type { Tried } from './tried';
import { displayOf, goalMarks } from '../view/goal-display';
import { useHand } from '../view/use-hand';
import { momentOfLine, useDiagram, useView } from '../view/use-view';
import { authorsWords, feedbackOn } from './caption';
import { useSequel } from './use-sequel';
import { useSession } from './use-session';
import { isBlacks } from '../../core/sets/exercise';
import { useIsChildsTab } from '../../state/routing/visitor';
import { sentences } from '../../i18n/sentences';
import styles from '../pupil/pupil.module.css';

export interface Onward {
  readonly label: string;
  readonly go: () => void;
}

interface ExerciseProps {
  readonly entry: Entry;
  readonly flipped?: boolean;
  /** Words that are read aloud before the task. */
  readonly preface?: string;
  /** In a test there are no hints. This takes the place of their button. */
  readonly leave?: Onward | undefined;
  readonly tried: Tried;
  readonly onTried: (tried: Tried) => void;
  readonly onScore?: ((event: ScoreEvent) => void) | undefined;
  /** Offered once it is solved. */
  readonly next: Onward;
}

/** Any study as an exercise. Give it a new `key` for each. */
export function Exercise({
  entry,
  flipped = isBlacks(entry),
  preface = '',
  leave,
  next,
  ...wiring
}: ExerciseProps): JSX.Element {
  const exercising = useSession(entry, wiring);
  const { study, session, position, plan, job, dispatch } = exercising;
  const { hand, played } = session;
  const goal = plan?.goal;
  const { showsRoutes } = displayOf(goal);
  const view = useView(position, study.position);
  const { t } = view;
  const sequel = useSequel(exercising);
  const isChilds = useIsChildsTab();
  const isSolved = hasSolved(session);
  const isUnasked = plan !== undefined && !goal;
  const isDone = isSolved || isUnasked;

  const canGoBack = hand.length > 1 || played.length > 0;
  const takeBack = (): void =>
    dispatch({ kind: sequel?.isRunning && !isDone && hand.length > 1 ? 'refuted' : 'take-back' });

  const moving = useHand(view, {
    path: hand,
    // Where the longest capture is asked for, the legal routes are the answer.
    reveals: !goal || showsRoutes ? 'nothing' : 'targets',
    onAttempt: (attempt) => dispatch({ kind: 'try', attempt }),
  });
  function onPress(square: Square): Gesture {
    if (sequel?.isRunning) sequel.skip();
    // A press that cuts a refutation short was aimed at another position.
    return isUnasked || (sequel?.isRunning && hand.length > 1) ? {} : moving.onPress(square);
  }

  const feedback = feedbackOn(exercising, view, moving.feedback);
  const { exact, tone, lines = [] } = feedback;
  const isTooLate = !!leave && !!tone && session.charged.length > 0;
  const text = sentences(feedback.text, isTooLate && t('test.onlyFirst'));
  const { shapes } = useDiagram(entry);
  const marks: Mark[] = [
    ...goalMarks(goal, position),
    ...(sequel?.isRunning ? [] : moving.marks),
    ...(feedback.marks ?? []),
  ];
  const scene: Scene = {
    ...view.scene,
    ...(sequel ? momentOfLine(sequel.line, sequel.hops, false) : { journey: moving.journey }),
    flipped,
    // A teacher's arrows may well give the answer away.
    shapes: isDone ? shapes : [],
    marks,
    lines,
  };
  const said = authorsWords(exercising, sequel);

  const hint = (): void => (sequel?.isRunning ? sequel.skip() : dispatch({ kind: 'ask-hint' }));
  const restart = (): void => dispatch({ kind: 'restart' });
  useAction('hint', !isDone && !leave && hint);
  const isFresh = !session.hasMoved && session.hint === 0;
  useReadAloud(
    plan &&
      sentences(
        isFresh ? preface : tone === 'right' ? t('exercise.cheer') : '',
        sentences(text, said),
      ),
  );
  useEffect(() => {
    if (isSolved) playSound('success');
  }, [isSolved]);
  // A capture that fell short stays on the board until the pupil has seen why.
  const hasFallenShort =
    showsRoutes && !!session.judged && tone === 'wrong' && !sequel && hand.length > 1;
  const main = isDone
    ? next
    : (leave ??
      (hasFallenShort
        ? { label: t('exercise.again'), go: restart }
        : { label: t('exercise.hint'), go: hint }));

  return (
    <Stage
      board={<Board takesFocus scene={scene} t={t} onPress={onPress} grabs={moving.grabs} />}
      caption={
        <>
          {tone && (
            <span key={tone} className={styles.verdictSign}>
              <Icon name={tone === 'right' ? 'check' : 'close'} />
            </span>
          )}
          {tone === 'right' && <strong className={styles.cheer}>{t('exercise.cheer')} </strong>}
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
      <p className="unseen" aria-live="polite">
        {exact}
      </p>
      <div className={`${styles.taskButtons} quiet`}>
        {isUnasked ? (
          !isStuck(position) && (
            <LinkButton
              href={
                isChilds
                  ? makeHash('game', entryQuery({ ...entry, moves: undefined }))
                  : makeHash('play', { ...entryQuery(entry), ply: 0 })
              }
            >
              {t('course.playOut')}
            </LinkButton>
          )
        ) : (
          <>
            <Action id="takeBack" inactive={!canGoBack} run={takeBack} />
            <Action id="restart" inactive={!canGoBack} run={restart} />
          </>
        )}
        <Button main primary={isDone || hasFallenShort} onClick={main.go}>
          {main.go === hint && <Icon name="bulb" />}
          {main.label}
        </Button>
      </div>
      {job.status === 'stopped' && <Working job={job} />}
    </Stage>
  );
}
