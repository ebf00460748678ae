import { memo, Suspense, type JSX } from 'react';
import { squaresOf } from '../../core/board/position';
import { RULE_SETS } from '../../core/board/rule-sets';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { limitReached } from '../../core/rules/limits';
import { weighsCaptures } from '../../core/rules/priority';
import { makeEntry } from '../../core/sets/entry';
import type { PositionView } from '../../draughts/view/use-view';
import { describeCaptures, describeRouteCount } from '../../i18n/answers';
import { describeFinding, describeProof } from '../../i18n/findings';
import { lazyWithWords } from '../../i18n/language';
import { describeEnding } from '../../i18n/moves';
import { SaveButton } from '../../saving/SaveButton';
import { navigate } from '../../state/routing/address';
import { usePagePart } from '../../state/routing/page';
import { makeFlag } from '../../state/routing/params';
import { Button, IconButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Working } from '../../ui/controls/messages';
import type { Solved } from '../../workers/draughts-jobs';
import type { Foreseen, JobControls } from '../../workers/use-job';
import { usePalette } from './editing';
import { boardPage } from './page';
import { PlayOnSlot } from './PlayOn';
import type { Prospects } from './use-foresight';
import styles from './board.module.css';

const EndingPanel = lazyWithWords(() => import('./ending/EndingPanel'));

function Headline({ text, detail }: { text: string; detail: string }): JSX.Element {
  return (
    <>
      <strong className="headline is-long">{text}</strong> <p className="muted">{detail}</p>
    </>
  );
}

/** Whether the value says something that the headline does not. */
const addsValue = ({ ending, leading, foresight }: Prospects): boolean =>
  !!ending?.headline && !leading && (foresight?.finding?.kind ?? 'gain') === 'gain';

function describeNothing({ t, position }: PositionView, { job, foresight }: Foreseen): string {
  const { depth = 0, score } = foresight?.outlook ?? {};
  if (score === 'loss') return t('exercise.stuck');
  const limit = limitReached(position);
  if (limit) return describeEnding(t, { reason: 'limit', limit });
  if (depth > 0) return t('finding.none', { count: depth });
  if (job.status === 'running') return t('finding.looking');
  return t(
    squaresOf(position, position.turn).length > 0
      ? 'result.addMen'
      : `result.addMover.${position.turn}`,
  );
}

function Answer({
  view,
  solved: { summary, outcomes },
  foreseen,
}: {
  view: PositionView;
  solved: Solved;
  foreseen: Prospects;
}): JSX.Element {
  const { t, position } = view;
  const { captures, proved, outOfMemory } = summary;
  const { leading } = foreseen;
  if (leading) return <Headline text={leading.headline} detail={leading.detail} />;
  const finding = foreseen.foresight?.finding;
  if (finding) {
    // Beside a proved value, it would be false to say that no more than a gain is proved.
    const proof = addsValue(foreseen) ? '' : describeProof(t, finding);
    return (
      <Headline
        text={describeFinding(t, finding)}
        detail={`${t('finding.noCaptureYet')} ${proof}`}
      />
    );
  }
  const details = [
    describeRouteCount(t, summary),
    outcomes !== undefined &&
      BigInt(outcomes) !== summary.routeCount &&
      t('result.outcomes', { count: outcomes }),
  ];
  const allowsShorter = !weighsCaptures(RULE_SETS[position.rules]);

  return (
    <>
      <div className="result-head">
        <strong className="headline">{describeCaptures(t, summary)}</strong>{' '}
        {captures > 0 && (
          <span className={proved ? 'badge' : 'badge is-plain'}>
            {proved && <Icon name="check" />}
            {t(proved ? 'result.proved' : 'result.soFar')}
          </span>
        )}
      </div>{' '}
      <p className="muted">
        {captures > 0 ? details.filter(Boolean).join(', ') : describeNothing(view, foreseen)}
      </p>
      {captures > 0 && allowsShorter && <p className="muted">{t('result.shorterAllowed')}</p>}
      {outOfMemory && <p className="muted">{t('result.outOfMemory')}</p>}
    </>
  );
}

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
  const { ending } = foreseen;
  const diagram = usePagePart(boardPage, (page) => page.diagram);
  const isHidden = usePagePart(boardPage, (page) => page.isHidden);
  const origin = usePagePart(boardPage, (page) => page.origin);
  const showsMore = usePalette((palette) => palette.showsMore);
  function toggleHidden(): void {
    // Whoever shows an answer must find the button still there, to hide it again.
    usePalette.setState({ showsMore: true });
    boardPage.step({ isHidden: !isHidden });
  }
  return (
    <section className={`card result ${styles.answer}`} aria-label={t('result.label')}>
      <div role="status" className="result-status" aria-busy={foreseen.job.status === 'running'}>
        {isHidden ? (
          <strong className="headline">{t('result.hidden')}</strong>
        ) : (
          solved && <Answer view={view} solved={solved} foreseen={foreseen} />
        )}
        {ending && addsValue(foreseen) && (
          <p className="muted">
            <b>{ending.headline}.</b> {ending.detail}
          </p>
        )}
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
          onSaved={({ title, note }, saved) =>
            boardPage.step({ diagram: { ...diagram, title, note }, origin: saved })
          }
        />
        {(showsMore || isHidden) && (
          <IconButton
            icon="eye"
            primary={isHidden}
            label={t(isHidden ? 'result.show' : 'result.hide')}
            onClick={toggleHidden}
          />
        )}
      </div>
    </section>
  );
});
