import { useEffect, useEffectEvent, useMemo, useRef, useState, type JSX } from 'react';
import type { Shape } from '../../core/board/diagram';
import type { Position } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import {
  freshAttempt,
  isFinished,
  isPossible,
  judge,
  type Attempt,
} from '../../core/judge/attempt';
import type { Verdict } from '../../core/rules/faults';
import { gridOf } from '../../core/rules/grid';
import { quietMoves } from '../../core/rules/moves';
import { replayOf, type Replay } from '../../core/rules/replay';
import type { ScoreEvent } from '../../state/progress';
import { Board } from '../../ui/board/Board';
import type { Mark, Scene } from '../../ui/board/scene';
import { Button } from '../../ui/controls/Button';
import { useKeys } from '../../ui/controls/use-keys';
import { Stage } from '../../ui/layout/Workbench';
import { useJob } from '../../workers/use-job';
import { beginMove, slipFeedback, type Feedback } from '../hand';
import { journeyOf, useView, type PositionView } from '../use-view';
import { describeHop } from '../words';
import { HINT_STEPS, hintedPath, hintFor } from './hints';

interface ExerciseProps {
  readonly position: Position;
  readonly flipped?: boolean;
  readonly shapes?: readonly Shape[];
  /** What to do, if not simply to take the most. */
  readonly task?: string;
  /** The pupil's move so far, which the address holds. */
  readonly hand: readonly Square[];
  readonly onHand: (hand: readonly Square[]) => void;
  readonly onScore?: ((event: ScoreEvent) => void) | undefined;
  /** Offered once it is solved. */
  readonly next: { readonly label: string; readonly go: () => void };
}

function verdictFeedback({ t }: PositionView, verdict: Verdict, { path, taken }: Replay): Feedback {
  const count = taken.length;
  if (verdict === 'best')
    return {
      text: count > 0 ? t('exercise.right', { count }) : t('exercise.rightQuiet'),
      tone: 'right',
    };
  const text =
    verdict === 'pieces' || verdict === 'also-allowed' || verdict === 'wrong-landing'
      ? t(`exercise.${verdict}`, { count })
      : t('exercise.otherFirst', { reason: t(`verdict.${verdict}`) });
  return { text, tone: 'wrong', marks: [{ kind: 'wrong', square: path.at(-1)! }] };
}

/** Any position as an exercise. Give it a new `key` for each position. */
export function Exercise({
  position,
  flipped = false,
  shapes = [],
  task,
  hand,
  onHand,
  onScore,
  next,
}: ExerciseProps): JSX.Element {
  const view = useView(position);
  const { t, write } = view;
  const path = useMemo(
    () => (isPossible(position, hand) ? hand : freshAttempt(position).path),
    [position, hand],
  );
  const [slip, setSlip] = useState<Attempt['slip']>();
  const attempt: Attempt = { path, slip };
  const [hintsHere, setHintsHere] = useState(0);
  const [knowsCount, setKnowsCount] = useState(false);
  // A wrong move that a reload brings back has been counted already.
  const hasMoved = useRef(false);

  const positions = useMemo(() => [position], [position]);
  const job = useJob('answers', [positions, 0]);
  const [summary, hasFailed] = [job.result?.[0]?.summary, job.status === 'failed'];
  const asked = useMemo(() => [hintedPath(path, summary)], [path, summary]);
  const onward = useJob('bestBranches', hintsHere > 0 ? [position, asked] : undefined).result?.[0];
  const replay = useMemo(
    () => (path.length > 0 ? replayOf(position, path) : undefined),
    [position, path],
  );
  const isStuck = summary?.captures === 0 && quietMoves(gridOf(position)).length === 0;
  const verdict =
    summary && isFinished(position, attempt) ? judge(position, attempt, summary.best) : undefined;
  const isSolved = verdict === 'best' || isStuck;

  const onVerdict = useEffectEvent(
    () => (isSolved || hasMoved.current) && onScore?.(isSolved ? 'solved' : 'mistake'),
  );
  useEffect(() => {
    if (verdict || isStuck) onVerdict();
  }, [verdict, isStuck]);

  // A hint costs only once it is on screen.
  const shownHint = summary && onward ? hintsHere : 0;
  const onHint = useEffectEvent(() => {
    setKnowsCount(true);
    onScore?.('hint');
  });
  useEffect(() => {
    if (shownHint > 0) onHint();
  }, [shownHint]);

  function moveTo(changed: Attempt): void {
    if (typeof changed.slip === 'object') onScore?.('mistake');
    hasMoved.current = true;
    setSlip(changed.slip);
    setHintsHere(0);
    onHand(changed.path);
  }
  const takeBack = (): void => moveTo({ path: path.length > 1 ? path.slice(0, -1) : path });
  useKeys({ Backspace: takeBack, 'mod+z': takeBack });

  function askHint(): void {
    setHintsHere(Math.min(HINT_STEPS, Math.max(shownHint, Number(knowsCount)) + 1));
    setSlip(undefined);
  }

  function feedback(): Feedback {
    if (isStuck) return { text: t('exercise.stuck') };
    if (summary && onward && hintsHere > 0) return hintFor(view, hintsHere, path, summary, onward);
    if (!summary && isFinished(position, attempt) && hasFailed)
      return { text: t('exercise.unjudged') };
    if (verdict && replay) return verdictFeedback(view, verdict, replay);
    const slipped = slipFeedback(view, attempt);
    if (slipped) return slipped;
    if (replay && path.length > 1) return { text: describeHop(view, replay, path.length - 1) };
    const prompt = task ?? t(`exercise.task.${position.turn}`);
    return {
      text: `${prompt} ${path[0] ? t('exercise.land', { square: write(path[0]) }) : t(`exercise.pick.${position.turn}`)}`,
    };
  }

  const { text, tone, lines = [], marks = [] } = feedback();
  const selected: Mark[] = path.length === 1 ? [{ kind: 'selected', square: path[0]! }] : [];
  const scene: Scene = {
    ...view.scene,
    flipped,
    journey: replay && journeyOf(replay, path.length - 1, false),
    // A teacher's arrows may well give the answer away.
    shapes: isSolved ? shapes : [],
    marks: [...selected, ...marks],
    lines,
  };

  return (
    <Stage
      board={
        <Board
          takesFocus
          scene={scene}
          t={t}
          onPress={(square) => beginMove(position, attempt, square, moveTo)}
        />
      }
      caption={text}
      tone={tone}
    >
      <div className="row">
        <Button inactive={path.length <= 1} onClick={takeBack}>
          {t('exercise.takeBack')}
        </Button>
        <Button inactive={path.length <= 1} onClick={() => moveTo(freshAttempt(position))}>
          {t('exercise.restart')}
        </Button>
        <Button primary={isSolved} once={isSolved} onClick={isSolved ? next.go : askHint}>
          {isSolved ? next.label : t('exercise.hint')}
        </Button>
      </div>
    </Stage>
  );
}
