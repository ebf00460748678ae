import type { JSX } from 'react';
import { opponentOf } from '../../core/board/piece';
import { makeLine } from '../../core/pdn/write';
import { gridOf } from '../../core/rules/grid';
import { mustCapture, type Move } from '../../core/rules/moves';
import { arrowsAlong } from '../../draughts/view/feedback';
import { useView, type PositionView } from '../../draughts/view/use-view';
import { describeFinding, describeProof } from '../../i18n/findings';
import { describeOpinion } from '../../i18n/opinion';
import type { Line } from '../../ui/board/scene';
import type { Foresight } from '../../workers/look-ahead-jobs';
import { useJob, type Foreseen } from '../../workers/use-job';
import type { AnalysePage } from './page';
import type { Situation } from './situation';
import styles from './analyse.module.css';

const NODES = 1_000_000;

/** What the look-ahead says of the position on the board, while the switch is on. */
export function useAdvice({ showsBest }: AnalysePage, { position, finish }: Situation): Foreseen {
  const job = useJob('advise', showsBest && !finish ? [position, NODES] : undefined);
  return { job, foresight: job.result ?? job.progress };
}

const bestLineOf = ({ finding, opinion }: Foresight): readonly Move[] =>
  finding?.line ?? opinion?.line ?? [];

/** The first move of each line: an arrow for the best, and a broken line for the threat. */
export function linesOfAdvice(foresight: Foresight | undefined): Line[] {
  const [best] = foresight ? bestLineOf(foresight) : [];
  const threat = foresight?.threat?.line[0];
  return [
    ...(best ? arrowsAlong(best) : []),
    ...(threat ? arrowsAlong(threat) : []).map((line): Line => ({ ...line, kind: 'wrong' })),
  ];
}

function describeBest({ t }: PositionView, { job, foresight }: Foreseen): string {
  const { finding, opinion } = foresight ?? {};
  if (finding) return `${describeFinding(t, finding)}. ${describeProof(t, finding)}`;
  if (opinion) return describeOpinion(t, opinion.value);
  if (job.status === 'failed') return '';
  return t(job.status === 'done' ? 'opinion.none' : 'finding.looking');
}

export function Advice({
  situation,
  foreseen,
}: {
  situation: Situation;
  foreseen: Foreseen;
}): JSX.Element {
  const { job, foresight } = foreseen;
  const { study, position } = situation;
  const view = useView(position, study.position);
  const { t, write } = view;
  const line = foresight ? bestLineOf(foresight) : [];
  const threat = foresight?.threat;
  const passed = { ...position, turn: opponentOf(position.turn) };
  return (
    <section
      className={`card stack ${styles.advice}`}
      aria-label={t('advice.switch')}
      aria-live="polite"
      aria-busy={job.status === 'running'}
    >
      <p>
        <strong>{t(foresight?.finding ? 'advice.best' : 'advice.choice')}</strong>{' '}
        {makeLine(position, line, write).join(' ')} <small>{describeBest(view, foreseen)}</small>
      </p>
      {foresight && !mustCapture(gridOf(position)) && (
        <p>
          <strong>{t('advice.threat')}</strong>{' '}
          {threat ? makeLine(passed, threat.line, write).join(' ') : t('advice.noThreat')}{' '}
          {threat && (
            <small>{t('advice.ifItsMove', { finding: describeFinding(t, threat) })}</small>
          )}
        </p>
      )}
    </section>
  );
}
