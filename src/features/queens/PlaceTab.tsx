import type { JSX } from 'react';
import { LectureBoard } from '../../backtracking/LectureBoard';
import { useLettering } from '../../backtracking/use-lettering';
import type { Square } from '../../core/board/square';
import { makeSolution, queensOf } from '../../core/queens/question';
import type { Gesture } from '../../ui/board/use-pointer';
import { Button } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import { Prompt, Stage } from '../../ui/layout/Workbench';
import { useJob } from '../../workers/use-job';
import { queensPage, type QueensPage } from './page';
import { describeClash, placedScene, solvedScene } from './placing';

export interface PlacingProps {
  readonly page: QueensPage;
  readonly onPress: (square: Square) => Gesture;
}

export function PlaceTab({ page: { question, isCompleted }, onPress }: PlacingProps): JSX.Element {
  const lettering = useLettering();
  const { t, write } = lettering;
  const { size, fixed, oneOf } = question;

  const job = useJob('completeQueens', isCompleted ? [question] : undefined);
  const solution = job.result;
  const clash = describeClash(lettering, fixed);
  const isFull = fixed.length === size;
  const marks = { squares: oneOf.map(write).join(', ') };
  const missesMarks = oneOf.length > 0 && !oneOf.some((square) => fixed.includes(square));
  const progress =
    clash ??
    (isFull
      ? t(missesMarks ? 'queens.missesMarks' : 'queens.solved', marks)
      : fixed.length > 0 && t('queens.safe'));
  const isWrong = !!clash || (isFull && missesMarks) || (job.status === 'done' && !solution);
  const found = fixed.length > 0 ? 'queens.completed' : 'queens.solved';
  const outcome = {
    idle: '',
    running: '',
    failed: '',
    stopped: t('queens.stopped'),
    done: t(solution ? found : missesMarks ? 'queens.impossibleMarks' : 'queens.impossible', marks),
  }[job.status];

  return (
    <>
      <Stage
        board={
          <LectureBoard
            scene={solution ? solvedScene(question, queensOf(solution)) : placedScene(question)}
            onPress={onPress}
          />
        }
        caption={outcome || progress || <Prompt>{t('queens.begin')}</Prompt>}
        tone={isWrong ? 'wrong' : isFull ? 'right' : undefined}
      >
        <div className="row">
          <Button
            primary={!solution && !isFull}
            inactive={!!clash}
            onClick={() => queensPage.step({ isCompleted: !solution })}
          >
            {t(solution ? 'queens.backToMine' : 'queens.complete')}
          </Button>
        </div>
      </Stage>
      <section className="card stack">
        <div role="status" className="stack">
          <strong className="headline">
            {t('queens.placed', { placed: solution ? size : fixed.length, size })}
          </strong>{' '}
          {solution && <p className="code user-text">{makeSolution(solution)}</p>}
        </div>
        <Working job={job} />
        <p className="muted">{t('queens.about')}</p>
        <p className="muted">{t('queens.pasteHint')}</p>
      </section>
    </>
  );
}
