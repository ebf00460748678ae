import { Fragment, type JSX, type RefCallback } from 'react';
import { LectureBoard } from '../../backtracking/LectureBoard';
import { useLettering } from '../../backtracking/use-lettering';
import { isUnconstrained, makeSolution, MAX_COUNTED, queensOf } from '../../core/queens/question';
import { useT } from '../../i18n/language';
import { useAction } from '../../ui/actions/keys';
import { Picture } from '../../ui/board/Drawing';
import type { Scene } from '../../ui/board/scene';
import { Checkbox } from '../../ui/controls/fields';
import { Alert, Working } from '../../ui/controls/messages';
import { Pager } from '../../ui/controls/Pager';
import { pageStart } from '../../ui/controls/paging';
import { keepRevealed, revealBoard } from '../../ui/controls/reveal';
import { Stage } from '../../ui/layout/Workbench';
import { useJob } from '../../workers/use-job';
import { useQueensCount } from '../../workers/use-queens-count';
import { GALLERY_SIZE, queensPage } from './page';
import type { PlacingProps } from './PlaceTab';
import { describeClash, placedScene, solvedScene } from './placing';
import styles from './queens.module.css';
import pages from '../../ui/layout/pages.module.css';

interface CountProps extends Pick<PlacingProps, 'page'> {
  /** The list may be ahead of the count. */
  readonly listed: number;
}

function Count({ page: { question, onePerClass, offset }, listed }: CountProps): JSX.Element {
  const t = useT();
  const counting = useQueensCount(question);
  const { solutions, classes } = counting.count;
  const isDone = counting.status === 'done';
  const total = BigInt((onePerClass ? classes : solutions) ?? 0);
  const end = offset + BigInt(GALLERY_SIZE);
  return (
    <>
      <div role="status" className="result-status" aria-busy={counting.status === 'running'}>
        {(isDone || counting.isLong) && (
          <strong className="headline">
            {t(isDone ? 'queens.solutions' : 'queens.solutionsAtLeast', {
              count: Math.max(solutions, listed),
            })}
          </strong>
        )}{' '}
        {isDone && classes !== undefined && (
          <p className="muted">{t('queens.classes', { classes })}</p>
        )}
      </div>
      {isDone && total > GALLERY_SIZE && offset < total && (
        <small className={`muted ${styles.range}`}>
          {t('pager.shown', { first: offset + 1n, last: end < total ? end : total, total })}
        </small>
      )}
      <Working job={counting} fraction={counting.fraction} />
    </>
  );
}

const keepInList: RefCallback<HTMLElement> = (item) => keepRevealed(item!, 0);

/** At this size a disc can be seen, and a crown cannot. */
const thumbnailOf = (solution: readonly number[]): Scene => ({
  size: solution.length,
  isA1Dark: true,
  coordinates: 'none',
  figures: new Map(queensOf(solution).map((square) => [square, 'black-man'])),
});

export function GalleryTab({ page, onPress }: PlacingProps): JSX.Element {
  const lettering = useLettering();
  const { t } = lettering;
  const { question, onePerClass } = page;
  const offset = Number(page.offset);
  const clash = describeClash(lettering, question.fixed);
  const job = useJob(
    'queensGallery',
    clash ? undefined : [question, onePerClass, offset, GALLERY_SIZE],
  );
  const { solutions = [], hasMore = false } = job.result ?? job.progress ?? {};
  const isEmpty = !!clash || job.result?.solutions.length === 0;
  // A class is never shown an empty board.
  const at = Number(page.solution ?? (page.isPresenting ? offset : NaN));
  const chosen = solutions[at - offset];
  const goTo = (number: number) => (): void =>
    queensPage.step({ solution: BigInt(number), offset: pageStart(BigInt(number), GALLERY_SIZE) });
  useAction('previousStep', at > 0 && goTo(at - 1));
  useAction(
    'nextStep',
    !!chosen && (hasMore || at + 1 < offset + solutions.length) && goTo(at + 1),
  );

  return (
    <>
      <Stage
        board={
          <LectureBoard
            scene={chosen ? solvedScene(question, queensOf(chosen)) : placedScene(question)}
            onPress={onPress}
          />
        }
        caption={
          chosen
            ? makeSolution(chosen)
                .split(/(?<=,)/)
                .map((row) => (
                  <Fragment key={row}>
                    {row}
                    <wbr />
                  </Fragment>
                ))
            : !isEmpty && (
                <span data-prompt data-unprinted={isUnconstrained(question) || undefined}>
                  {t('queens.galleryCaption')}
                </span>
              )
        }
      />
      <section className="card stack fills is-projected">
        {clash ? (
          <Alert>{clash}</Alert>
        ) : question.size <= MAX_COUNTED ? (
          <Count page={page} listed={solutions.length && offset + solutions.length} />
        ) : (
          <p className="note">{t('queens.tooLargeToCount', { max: MAX_COUNTED })}</p>
        )}
        <Working job={job} />
        <ol className={`scrolls ${pages.gallery} ${styles.solutions}`}>
          {solutions.map((solution, i) => (
            <li key={solution.join()} ref={i === at - offset ? keepInList : undefined}>
              <button
                type="button"
                aria-label={`${offset + i + 1}: ${makeSolution(solution)}`}
                aria-current={solution.join() === chosen?.join()}
                onClick={() => {
                  queensPage.step({ solution: BigInt(offset + i) });
                  revealBoard();
                }}
              >
                <Picture scene={thumbnailOf(solution)} />
                {offset + i + 1}
              </button>
            </li>
          ))}
        </ol>
        <div className={`spread ${styles.paging}`}>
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
      </section>
    </>
  );
}
