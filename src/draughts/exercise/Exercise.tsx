import { useEffect, useEffectEvent, useMemo, useState, type JSX } from 'react';
import type { Position } from '../../core/board/position';
import type { Shape } from '../../core/board/diagram';
import type { Square } from '../../core/board/square';
import type { Verdict } from '../../core/rules/faults';
import { gridOf } from '../../core/rules/grid';
import { quietMoves } from '../../core/rules/moves';
import { replayOf, type Replay } from '../../core/rules/replay';
import { UNTRIED, type Score } from '../../state/progress';
import { Board } from '../../ui/board/Board';
import { occupants, type Line, type Mark, type Scene } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { Button } from '../../ui/controls/Button';
import { useKeys } from '../../ui/controls/use-keys';
import { Stage } from '../../ui/layout/Workbench';
import { useJob } from '../../workers/use-job';
import { journeyOf, useView, type PositionView } from '../use-view';
import { describeFault, describeHop, marksOf } from '../words';
import {
  chooseSquare,
  freshAttempt,
  isFinished,
  judge,
  type Attempt,
} from '../../core/judge/attempt';
import { HINT_STEPS, hintedPath, hintFor } from './hints';

interface ExerciseProps {
  readonly position: Position;
  readonly flipped?: boolean;
  readonly shapes?: readonly Shape[];
  /** What to do, if not simply to take the most. */
  readonly task?: string;
  readonly score?: Score | undefined;
  readonly onScore: (score: Score) => void;
  /** Offered once it is solved. */
  readonly next: { readonly label: string; readonly go: () => void };
}

interface Feedback {
  readonly text: string;
  readonly tone?: 'right' | 'wrong';
  readonly lines?: readonly Line[];
  readonly marks?: readonly Mark[];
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

function slipFeedback(view: PositionView, { path, slip }: Attempt): Feedback | undefined {
  if (!slip) return undefined;
  if (slip === 'not-yours') return { text: view.t(`exercise.pick.${view.position.turn}`) };
  const line: Line = { kind: 'wrong', from: path.at(-1)!, to: slip.square };
  return {
    text: describeFault(view, slip.fault),
    tone: 'wrong',
    marks: marksOf([slip.fault]),
    lines: [line],
  };
}

/** Any position as an exercise. Give it a new `key` for each position. */
export function Exercise({
  position,
  flipped = false,
  shapes = [],
  task,
  score: earlier = UNTRIED,
  onScore,
  next,
}: ExerciseProps): JSX.Element {
  const view = useView(position);
  const { t, write } = view;
  const [attempt, setAttempt] = useState(() => freshAttempt(position));
  const [hintsHere, setHintsHere] = useState(0);
  const [knowsCount, setKnowsCount] = useState(false);
  const [score, setScore] = useState(earlier);
  const { path } = attempt;

  const positions = useMemo(() => [position], [position]);
  const summary = useJob('answers', [positions, 0]).result?.[0]?.summary;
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

  function count(change: Partial<Score>): void {
    // A solved exercise may be played with freely.
    if (score.solved) return;
    setScore({ ...score, ...change });
    onScore({ ...score, ...change });
  }
  const onVerdict = useEffectEvent(() =>
    count(isSolved ? { solved: true } : { mistakes: score.mistakes + 1 }),
  );
  useEffect(() => {
    if (verdict || isStuck) onVerdict();
  }, [verdict, isStuck]);

  function moveTo(changed: Attempt): void {
    if (typeof changed.slip === 'object') count({ mistakes: score.mistakes + 1 });
    setAttempt(changed);
    setHintsHere(0);
  }
  const takeBack = (): void => moveTo({ path: path.length > 1 ? path.slice(0, -1) : path });
  useKeys({ Backspace: takeBack, 'mod+z': takeBack });

  function askHint(): void {
    const step = Math.min(HINT_STEPS, Math.max(hintsHere, Number(knowsCount)) + 1);
    if (step > hintsHere) count({ hints: score.hints + 1 });
    setKnowsCount(true);
    setHintsHere(step);
    setAttempt({ path });
  }

  function feedback(): Feedback {
    if (isStuck) return { text: t('exercise.stuck') };
    if (summary && onward && hintsHere > 0) return hintFor(view, hintsHere, path, summary, onward);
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

  function onPress(square: Square): Gesture {
    const picked = chooseSquare(position, attempt, square);
    const holdsMover =
      !isFinished(position, attempt) &&
      square === picked.path.at(-1) &&
      picked.path.length <= Math.max(1, path.length);
    if (!holdsMover)
      return { onRelease: (_, moved) => moved || picked === attempt || moveTo(picked) };
    if (square !== path.at(-1)) moveTo(picked);
    return {
      carries: occupants(scene).get(square),
      onRelease: (to, moved) =>
        moved && to !== undefined && moveTo(chooseSquare(position, picked, to)),
    };
  }

  return (
    <Stage
      board={<Board takesFocus scene={scene} t={t} onPress={onPress} />}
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
        <Button primary={isSolved} onClick={isSolved ? next.go : askHint}>
          {isSolved ? next.label : t('exercise.hint')}
        </Button>
      </div>
    </Stage>
  );
}
