import type { JSX } from 'react';
import { catching } from '../../core/problem';
import {
  checkFixed,
  makeSolution,
  MAX_COUNTED,
  queensOf,
  type QueensQuestion,
} from '../../core/queens/question';
import { useT } from '../../i18n/language';
import { Picture } from '../../ui/board/Drawing';
import { Checkbox } from '../../ui/controls/fields';
import { ProblemAlert, Working } from '../../ui/controls/messages';
import { Pager } from '../../ui/controls/Pager';
import { revealBoard } from '../../ui/controls/reveal';
import { Stage } from '../../ui/layout/Workbench';
import { useJob } from '../../workers/use-job';
import { useQueensCount } from '../../workers/use-queens-count';
import { GALLERY_SIZE, queensPage } from './page';
import type { PlacingProps } from './PlaceTab';
import { placedScene, queensScene, solvedScene } from './placing';
import { QueensBoard } from './QueensBoard';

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

export function GalleryTab({ page, onPress }: PlacingProps): JSX.Element {
  const t = useT();
  const { question, onePerClass } = page;
  const offset = Number(page.offset);
  const clash = catching(() => checkFixed(question.fixed)).problem;
  const job = useJob(
    'queensGallery',
    clash ? undefined : [question, onePerClass, offset, GALLERY_SIZE],
  );
  const { solutions = [], hasMore = false } = job.result ?? job.progress ?? {};
  const chosen = solutions[Number(page.solution) - offset];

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
        <ProblemAlert problem={clash} />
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
                queensPage.step({ solution: BigInt(offset + i) });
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
          onChange={(checked) =>
            queensPage.step({ onePerClass: checked, offset: 0n, solution: undefined })
          }
        />
        <Pager
          offset={page.offset}
          pageSize={GALLERY_SIZE}
          total={hasMore ? 'more' : 'no-more'}
          onGoTo={(number) => queensPage.step({ offset: number, solution: undefined })}
        />
      </div>
    </>
  );
}
