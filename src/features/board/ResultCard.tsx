import { lazy, memo, Suspense, type JSX } from 'react';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { makeEntry } from '../../core/sets/entry';
import type { PositionView } from '../../draughts/view/use-view';
import { lazyWithWords } from '../../i18n/language';
import { SaveButton } from '../../saving/SaveButton';
import { navigate } from '../../state/routing/address';
import { usePagePart } from '../../state/routing/page';
import { makeFlag } from '../../state/routing/params';
import { Button, IconButton } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import type { Solved } from '../../workers/draughts-jobs';
import type { JobControls } from '../../workers/use-job';
import { beginNext } from './editing';
import { boardPage } from './page';
import { PlayOnSlot } from './PlayOn';
import type { Prospects } from './use-foresight';
import styles from './board.module.css';

// It is needed only when the worker has answered, whose script is far larger.
const Answer = lazy(() => import('./Answer'));
const EndingPanel = lazyWithWords(() => import('./ending/EndingPanel'));

export const ResultCard = memo(function ResultCard({
  view,
  solved,
  job,
  foreseen,
}: {
  foreseen: Prospects;
  view: PositionView;
  solved: Solved | undefined;
  job: JobControls;
}): JSX.Element {
  const { t } = view;
  const diagram = usePagePart(boardPage, (page) => page.diagram);
  const isHidden = usePagePart(boardPage, (page) => page.isHidden);
  const origin = usePagePart(boardPage, (page) => page.origin);
  return (
    <section
      className={`card result ${styles.answer}`}
      data-rules={t(`rules.${diagram.position.rules}`)}
      aria-label={t('result.label')}
    >
      <div role="status" className="result-status" aria-busy={foreseen.job.status === 'running'}>
        {isHidden && <strong className="headline">{t('result.hidden')}</strong>}
        <Suspense>
          <Answer view={view} solved={isHidden ? undefined : solved} foreseen={foreseen} />
        </Suspense>
      </div>
      {/* With no worker at all, one message says so. */}
      <Suspense>
        {foreseen.isEnding && job.status !== 'failed' && <EndingPanel view={view} />}
      </Suspense>
      <Working job={job}>
        {solved && t('result.examined', { count: solved.summary.examined })}
      </Working>
      <div className="row">
        <Button
          onClick={() =>
            navigate(
              makeHash('practice', {
                ...diagramQuery(diagram),
                flip: makeFlag(boardPage.now().isFlipped),
              }),
            )
          }
        >
          {t('result.try')}
        </Button>
        <PlayOnSlot.Outlet className={styles.playOn} />
        <SaveButton
          entries={() => [makeEntry(diagram)]}
          origin={origin}
          onNext={beginNext}
          onSaved={({ title, note }, saved) =>
            boardPage.step({ diagram: { ...diagram, title, note }, origin: saved })
          }
        />
        <IconButton
          icon="eye"
          primary={isHidden}
          label={t(isHidden ? 'result.show' : 'result.hide')}
          onClick={() => boardPage.step({ isHidden: !isHidden })}
        />
      </div>
    </section>
  );
});
