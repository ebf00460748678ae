import type { JSX } from 'react';
import type { Square } from '../../core/board/square';
import { catching } from '../../core/problem';
import { checkFixed, makeSolution, queensOf } from '../../core/queens/question';
import { useT } from '../../i18n/language';
import { describeProblem } from '../../i18n/problems';
import type { Gesture } from '../../ui/board/use-pointer';
import { Button } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import { Stage } from '../../ui/layout/Workbench';
import { useJob } from '../../workers/use-job';
import { queensPage, type QueensPage } from './page';
import { placedScene, solvedScene } from './placing';
import { QueensBoard } from './QueensBoard';

export interface PlacingProps {
  readonly page: QueensPage;
  readonly onPress: (square: Square) => Gesture;
}

export function PlaceTab({ page: { question, isCompleted }, onPress }: PlacingProps): JSX.Element {
  const t = useT();
  const { size, fixed } = question;

  const job = useJob('completeQueens', isCompleted ? [question] : undefined);
  const solution = job.result;
  const clash = catching(() => checkFixed(fixed)).problem;

  const progress = clash
    ? describeProblem(t, clash)
    : t(
        fixed.length === size
          ? 'queens.solved'
          : fixed.length === 0
            ? 'queens.begin'
            : 'queens.safe',
      );
  const outcome = {
    idle: '',
    running: '',
    failed: '',
    stopped: t('queens.stopped'),
    done: t(solution ? 'queens.completed' : 'queens.impossible'),
  }[job.status];

  return (
    <>
      <Stage
        board={
          <QueensBoard
            scene={solution ? solvedScene(question, queensOf(solution)) : placedScene(question)}
            onPress={onPress}
          />
        }
        caption={outcome || progress}
        tone={clash ? 'wrong' : fixed.length === size ? 'right' : undefined}
      >
        <div className="row">
          <Button
            primary={!solution}
            inactive={!!clash}
            onClick={() => queensPage.step({ isCompleted: !solution })}
          >
            {t(solution ? 'queens.backToMine' : 'queens.complete')}
          </Button>
        </div>
      </Stage>
      <div role="status" className="stack">
        <strong className="headline">
          {t('queens.placed', { placed: solution ? size : fixed.length, size })}
        </strong>{' '}
        <p>{outcome || progress}</p>
        {solution && <p className="code user-text">{makeSolution(solution)}</p>}
      </div>
      <Working job={job} />
      <p className="muted">{t('queens.about')}</p>
    </>
  );
}
