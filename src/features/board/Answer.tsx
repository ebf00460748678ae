import type { JSX } from 'react';
import { squaresOf } from '../../core/board/position';
import { RULE_SETS } from '../../core/board/rule-sets';
import { limitReached } from '../../core/rules/limits';
import { weighsCaptures } from '../../core/rules/priority';
import type { PositionView } from '../../draughts/view/use-view';
import { describeCaptures, describeRouteCount } from '../../i18n/answers';
import { describeFinding, describeProof } from '../../i18n/findings';
import { describeEnding } from '../../i18n/moves';
import { Icon } from '../../ui/controls/Icon';
import type { Solved } from '../../workers/draughts-jobs';
import type { Foreseen } from '../../workers/use-job';
import type { Prospects } from './use-foresight';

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

function Outcome({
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

interface AnswerProps {
  readonly view: PositionView;
  /** Missing while it is hidden or sought. */
  readonly solved: Solved | undefined;
  readonly foreseen: Prospects;
}

export default function Answer({ view, solved, foreseen }: AnswerProps): JSX.Element {
  const { ending } = foreseen;
  return (
    <>
      {solved && <Outcome view={view} solved={solved} foreseen={foreseen} />}
      {ending && addsValue(foreseen) && (
        <p className="muted">
          <b>{ending.headline}.</b> {ending.detail}
        </p>
      )}
    </>
  );
}
