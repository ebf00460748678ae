import { useMemo, type JSX, type ReactNode } from 'react';
import { placeInLine } from '../../core/game/staged';
import type { Study } from '../../core/game/study';
import { Action } from '../../ui/actions/Action';
import { useAction } from '../../ui/actions/keys';
import { Board } from '../../ui/board/Board';
import type { Scene } from '../../ui/board/scene';
import { Button } from '../../ui/controls/Button';
import { Dots } from '../../ui/controls/Dots';
import { Stage, Workbench } from '../../ui/layout/Workbench';
import { useAutoplay } from '../../ui/player/use-autoplay';
import { useReadAloud } from '../../ui/speech';
import type { Onward } from '../exercise/Exercise';
import { goalMarks } from '../view/goal-display';
import { momentOfLine, useView } from '../view/use-view';
import { describeHop } from '../view/words';
import styles from '../pupil/pupil.module.css';
import { beatsOf } from './beats';

/** Which board, and which press on it. Both count from 0. */
export interface Bookmark {
  readonly at: number;
  readonly beat: number;
}

interface StoryProps {
  /** Each move has its words as its comment. */
  readonly boards: readonly Study[];
  readonly bookmark: Bookmark;
  readonly onTurn: (bookmark: Bookmark) => void;
  /** Offered after the last move. */
  readonly onward: Onward;
  readonly flipped?: boolean;
  readonly children?: ReactNode;
}

/** Boards that tell an idea, a move at a time. */
export function Story({
  boards,
  bookmark,
  onTurn,
  onward,
  flipped = false,
  children,
}: StoryProps): JSX.Element {
  const at = Math.min(bookmark.at, boards.length - 1);
  const study = boards[at]!;
  const view = useView(study.position);
  const { t } = view;
  const told = useMemo(() => boards.map((own) => beatsOf(own, t('story.again'))), [boards, t]);
  const beats = told[at]!;
  const index = Math.min(bookmark.beat, beats.length - 1);
  const beat = beats[index]!;
  const { line, from, hops: to, text } = beat;

  const hops = useAutoplay(beat, Math.min(to, from + 1), to).hop;
  useReadAloud(text);

  const isLast = at === boards.length - 1 && index === beats.length - 1;
  const isFirst = at === 0 && index === 0;
  const forward = (): void =>
    onTurn(index + 1 < beats.length ? { at, beat: index + 1 } : { at: at + 1, beat: 0 });
  const back = (): void =>
    onTurn(index > 0 ? { at, beat: index - 1 } : { at: at - 1, beat: told[at - 1]!.length - 1 });
  const next = isLast ? onward : { label: t('action.next'), go: forward };
  useAction('nextStep', next.go);

  const { ply, hop } = placeInLine(line, hops);
  const staged = hop > 0 ? line[ply] : undefined;
  const scene: Scene = {
    ...view.scene,
    ...momentOfLine(line, hops, false),
    flipped,
    marks: goalMarks(study.goal, study.position),
    shapes: beats[index]!.shapes,
  };
  const heading = (
    <p className={styles.taskProgress}>
      <Dots done={boards.map((_, i) => i < at)} current={at} />
      {t('practice.position', { number: at + 1, total: boards.length })}
    </p>
  );
  return (
    <Workbench layout="pupil" notice={heading}>
      <Stage
        board={
          <Board t={t} scene={scene} onPress={() => ({ onRelease: () => isLast || forward() })} />
        }
        caption={<span className="user-text">{text}</span>}
        isVerdict
      >
        <p className="unseen" aria-live="polite">
          {staged && describeHop({ ...view, position: staged.position }, staged.replay, hop)}
        </p>
        <div className={`${styles.taskButtons} quiet`}>
          <Action id="previousStep" inactive={isFirst} run={back} />
          <Button main primary repeats={!isLast} onClick={next.go}>
            {next.label}
          </Button>
        </div>
      </Stage>
      {children}
    </Workbench>
  );
}
