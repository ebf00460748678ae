import { useLayoutEffect, useMemo, type JSX } from 'react';
import { squareName, type Square } from '../../core/board/square';
import { hopsIn, replaysOf } from '../../core/game/staged';
import { startOf } from '../../core/live/games';
import type { Ask } from '../../core/live/messages';
import { askOf, isAnswerTo, promptOf, tallied } from '../../core/live/question';
import { STEPS, type QuestionStage } from '../../core/live/stage';
import { pictureOf } from '../../ui/board/travel';
import { showQuestion } from './shown';
import { makePaths, makeRoute, parsePaths } from '../../core/notation/squares';
import { replayOf } from '../../core/rules/replay';
import { sceneOfMove, sceneOfSquares } from '../../draughts/view/asked-scene';
import { momentOfLine, useView } from '../../draughts/view/use-view';
import { useT } from '../../i18n/language';
import { describeOutcome } from '../../i18n/tasks';
import { Board } from '../../ui/board/Board';
import type { Mark, Scene } from '../../ui/board/scene';
import { Button } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import { useAutoplay } from '../../ui/player/use-autoplay';
import type { Revelation } from '../../workers/live-jobs';
import { useJob, type JobControls } from '../../workers/use-job';
import { order, useLesson } from '../../state/live/lesson';
import { useHeard } from './room';
import { arrowsOf, countsOf, type Poll } from './tally';
import { WholeBoard } from './WholeBoard';
import { describeLedger } from '../../i18n/ledger';
import styles from './stage.module.css';

const close = (): void => order({ type: 'close' });

/** What differs between a position and a board of queens or a knight. */
interface Showing {
  readonly scene: Scene;
  readonly prompt: string;
  readonly solution: string;
  readonly nameOf: (path: readonly Square[]) => string;
}

interface FrameProps {
  readonly trial: QuestionStage;
  readonly tally: Poll;
  readonly job: JobControls;
}

function Frame({
  trial: { id, step, shown },
  tally,
  job,
  scene,
  prompt,
  solution,
  nameOf,
}: FrameProps & Showing): JSX.Element {
  const t = useT();
  const seats = useLesson((lesson) => lesson.seats);
  // Nobody waits for a tablet that has gone.
  const total = useHeard(
    ({ peers, answers }) =>
      Object.keys(seats).filter((peer) => peers.includes(peer) || answers[peer]?.id === id).length,
  );
  const count = tally.reduce((sum, own) => sum + own.count, 0);
  const index = STEPS.indexOf(step);
  const turnTo = (next: QuestionStage['step'] | undefined): void =>
    next ? order({ type: 'turn', id, step: next }) : close();
  const forward = (): void => turnTo(STEPS[index + 1]);
  const caption = {
    trying: (
      <>
        {prompt} <span className={styles.count}>{t('live.answered', { count, total })}</span>
      </>
    ),
    answers: t('live.answers', { count }),
    solution,
  }[step];
  const isLead = useHeard((heard) => heard.isLead);
  useLayoutEffect(() => {
    if (isLead)
      showQuestion({
        of: id,
        picture: pictureOf(scene),
        caption: typeof caption === 'string' ? caption : '',
      });
  });
  return (
    <WholeBoard
      title={t('live.try')}
      board={<Board isPrivate t={t} scene={scene} />}
      caption={caption}
      onForward={forward}
      onBack={() => turnTo(STEPS[index - 1])}
      onClose={close}
    >
      {step !== 'trying' && (
        <ul className={styles.answers} aria-label={t('live.answerList')}>
          {tally.map(({ path, count: own }) => (
            <li key={path.join()}>
              <Button
                aria-pressed={path.join() === shown?.join()}
                onClick={() =>
                  order({
                    type: 'turn',
                    id,
                    step: 'answers',
                    shown: path.join() === shown?.join() ? undefined : [...path],
                  })
                }
              >
                <b>{t('live.times', { number: own })}</b> {nameOf(path)}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {step === 'solution' && <Working job={job} />}
      <div className="row">
        <Button main primary data-autofocus onClick={forward}>
          {t(`live.after.${step}`)}
        </Button>
      </div>
    </WholeBoard>
  );
}

function MoveTrial({
  ask,
  solved,
  ...frame
}: FrameProps & {
  ask: Extract<Ask, { kind: 'move' }>;
  solved: Revelation | undefined;
}): JSX.Element {
  const { step, shown } = frame.trial;
  const position = useMemo(() => startOf(ask), [ask]);
  const view = useView(position);
  const { t, write } = view;
  const found = solved && 'line' in solved ? solved : undefined;
  const text = makePaths(
    step === 'solution' ? (found?.line ?? []).map(({ path }) => path) : shown ? [shown] : [],
  );
  const line = useMemo(() => replaysOf(position, parsePaths(text)), [position, text]);
  const made = Math.max(0, ask.after.length - 1);
  const hops = useAutoplay(line, made, hopsIn(line)).hop;
  const moment = { ...sceneOfMove(view, ask), ...momentOfLine(line, hops, false) };
  const counted = step === 'answers' && !shown ? frame.tally : [];
  const scene = {
    ...moment,
    lines: arrowsOf(counted, made),
    marks: [...(moment.marks ?? []), ...countsOf(counted)],
  };
  const first = found?.line[0];
  const outcome = found?.plan
    ? describeOutcome(t, found.plan, write)
    : found?.ledger
      ? describeLedger(t, found.ledger)
      : '';
  const solution = !found
    ? ''
    : !first
      ? t('live.noSolution')
      : `${t('live.solution', { move: makeRoute(first, write) })} ${outcome && `${outcome}.`}`;
  return (
    <Frame
      {...frame}
      scene={scene}
      prompt={ask.task ?? `${t(`turn.${position.turn}`)}.`}
      solution={solution}
      nameOf={(path) => makeRoute(replayOf(position, path), write)}
    />
  );
}

function SquareTrial({
  ask,
  solved,
  ...frame
}: FrameProps & {
  ask: Exclude<Ask, { kind: 'move' }>;
  solved: Revelation | undefined;
}): JSX.Element {
  const t = useT();
  const {
    trial: { step, shown, question },
    tally,
  } = frame;
  const right = step === 'solution' && solved && 'squares' in solved ? solved.squares : undefined;
  const scene = sceneOfSquares(ask, shown);
  const from = ask.kind === 'knight' ? ask.path.at(-1) : undefined;
  const counted = step === 'answers' && !shown ? tally : [];
  const marks: Mark[] = [
    ...scene.marks!,
    ...countsOf(counted),
    ...(right ?? []).map((square): Mark => ({ kind: 'target', square })),
  ];
  const lines = from
    ? arrowsOf(
        counted.map(({ path, count }) => ({ path: [from, ...path], count })),
        0,
      )
    : [];
  const what = question.kind === 'knight' && !question.goal ? 'jumps' : ask.kind;
  const solution = !right ? '' : t(right.length > 0 ? `live.right.${what}` : 'live.right.none');
  return (
    <Frame
      {...frame}
      scene={{ ...scene, marks, lines }}
      prompt={t(`live.ask.${promptOf(ask)}`)}
      solution={solution}
      nameOf={([square]) => squareName(square!)}
    />
  );
}

/** A question to everyone: how many have answered, then the answers without names, then the solution. */
export function Trial({ trial }: { trial: QuestionStage }): JSX.Element {
  const { question } = trial;
  const ask = useMemo(() => askOf(question), [question]);
  const answers = useHeard((heard) => heard.answers);
  const seats = useLesson((lesson) => lesson.seats);
  const job = useJob('solveQuestion', [question]);
  const paths = Object.entries(answers).flatMap(([peer, { id, path }]) =>
    seats[peer] && id === trial.id && isAnswerTo(ask, path) ? [path] : [],
  );
  const frame = { trial, job, tally: tallied(paths), solved: job.result };
  return ask.kind === 'move' ? (
    <MoveTrial ask={ask} {...frame} />
  ) : (
    <SquareTrial ask={ask} {...frame} />
  );
}
