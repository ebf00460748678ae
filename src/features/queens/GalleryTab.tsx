import { useState, type JSX } from 'react';
import { squareName } from '../../core/board/square';
import {
  clashes,
  makeSolution,
  MAX_COUNTED,
  queensOf,
  type QueensQuestion,
  type Solution,
} from '../../core/queens/question';
import { useT } from '../../i18n/language';
import { Picture } from '../../ui/board/Drawing';
import { IconButton } from '../../ui/controls/Button';
import { Checkbox } from '../../ui/controls/fields';
import { Alert, Working } from '../../ui/controls/messages';
import { revealBoard } from '../../ui/controls/reveal';
import { Stage } from '../../ui/layout/Workbench';
import { useJob } from '../../workers/use-job';
import { useQueensCount } from '../../workers/use-queens-count';
import type { PlacingProps } from './PlaceTab';
import { placedScene, solvedScene } from './placing';
import { QueensBoard, queensScene } from './QueensBoard';

const PAGE_SIZE = 12;

function Count({ question }: { question: QueensQuestion }): JSX.Element {
  const t = useT();
  const counting = useQueensCount(question);
  const { solutions, classes } = counting.count;
  const isDone = counting.status === 'done';
  return (
    <>
      <div role="status" className="result-status" aria-busy={counting.status === 'running'}>
        {(isDone || counting.isLong) && (
          <strong className="headline">
            {t(isDone ? 'queens.solutions' : 'queens.solutionsAtLeast', { count: solutions })}
          </strong>
        )}{' '}
        {isDone && classes !== undefined && (
          <p className="muted">{t('queens.classes', { classes })}</p>
        )}
      </div>
      <Working job={counting} fraction={counting.fraction} />
    </>
  );
}

export function GalleryTab({ question, onPress }: PlacingProps): JSX.Element {
  const t = useT();
  const [onePerClass, setOnePerClass] = useState(false);
  const [place, setPlace] = useState<{
    question: QueensQuestion;
    offset: number;
    chosen?: Solution;
  }>({ question, offset: 0 });
  const { offset, chosen } = place.question === question ? place : { offset: 0, chosen: undefined };
  const [clash] = clashes(question.fixed);
  const job = useJob(
    'queensGallery',
    clash ? undefined : [question, onePerClass, offset, PAGE_SIZE],
  );
  const { solutions = [], hasMore = false } = job.result ?? job.progress ?? {};

  return (
    <>
      <Stage
        board={
          <QueensBoard
            scene={chosen ? solvedScene(question, queensOf(chosen)) : placedScene(question)}
            onPress={onPress}
          />
        }
        caption={chosen ? makeSolution(chosen) : t('queens.galleryCaption')}
      />
      {clash ? (
        <Alert>
          {t('problem.queens-clash', { text: squareName(clash[0]), other: squareName(clash[1]) })}
        </Alert>
      ) : question.size <= MAX_COUNTED ? (
        <Count question={question} />
      ) : (
        <p className="note">{t('queens.tooLargeToCount', { max: MAX_COUNTED })}</p>
      )}
      <Working job={job} />
      <ol className="scrolls gallery is-small projected">
        {solutions.map((solution, i) => (
          <li key={solution.join()}>
            <button
              type="button"
              aria-label={`${offset + i + 1}: ${makeSolution(solution)}`}
              aria-current={solution.join() === chosen?.join()}
              onClick={() => {
                setPlace({ question, offset, chosen: solution });
                revealBoard();
              }}
            >
              <Picture
                scene={{ ...queensScene(question.size, queensOf(solution)), coordinates: 'none' }}
              />
              {offset + i + 1}
            </button>
          </li>
        ))}
      </ol>
      <div className="spread">
        <Checkbox
          label={t('queens.onePerClass')}
          checked={onePerClass}
          onChange={(checked) => {
            setOnePerClass(checked);
            setPlace({ question, offset: 0 });
          }}
        />
        <div className="pager">
          <IconButton
            icon="previous"
            label={t('pager.previous')}
            inactive={offset === 0}
            onClick={() => setPlace({ question, offset: offset - PAGE_SIZE })}
          />
          <IconButton
            icon="next"
            label={t('pager.next')}
            inactive={!hasMore}
            onClick={() => setPlace({ question, offset: offset + PAGE_SIZE })}
          />
        </div>
      </div>
    </>
  );
}
