import type { JSX } from 'react';
import { opponentOf } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import { cutAtRest } from '../../core/game/line';
import { byOutcome } from '../../core/lookahead/choices';
import { makeLine } from '../../core/pdn/write';
import { gridOf } from '../../core/rules/grid';
import { mustCapture, type Move } from '../../core/rules/moves';
import { arrowsAlong } from '../../draughts/feedback';
import { useView, type PositionView } from '../../draughts/use-view';
import { describeFinding, describeProof, describeScore } from '../../i18n/findings';
import type { Line } from '../../ui/board/scene';
import type { Foresight } from '../../workers/look-ahead-jobs';
import { useJob, type Foreseen } from '../../workers/use-job';
import type { PlayPage } from './page';
import type { Situation } from './situation';
import styles from './play.module.css';

const NODES = 1_000_000;

/** What the look-ahead says of the position on the board, while the switch is on. */
export function useAdvice({ showsBest }: PlayPage, { position, ending }: Situation): Foreseen {
  const job = useJob('advise', showsBest && !ending ? [position, NODES] : undefined);
  return { job, foresight: job.result ?? job.progress };
}

/** Where nothing comes of a line, its later moves are one choice among many. */
const IDLE_MOVES = 4;

const bestLineOf = ({ finding, outlook }: Foresight): readonly Move[] =>
  finding?.line ?? cutAtRest(outlook?.line ?? [], outlook?.score === 0 ? IDLE_MOVES : Infinity);

/** The other outcomes that score as well. */
const equalsIn = (position: Position, { outlook }: Foresight): number =>
  Math.max(0, byOutcome(position, outlook?.best ?? []).length - 1);

/** The first move of each line: an arrow for the best, and a broken line for the threat. */
export function linesOfAdvice(foresight: Foresight | undefined): Line[] {
  const [best] = foresight ? bestLineOf(foresight) : [];
  const threat = foresight?.threat?.line[0];
  return [
    ...(best ? arrowsAlong(best) : []),
    ...(threat ? arrowsAlong(threat) : []).map((line): Line => ({ ...line, kind: 'wrong' })),
  ];
}

function describeBest({ t, position }: PositionView, foresight: Foresight): string {
  const { finding, outlook } = foresight;
  if (finding) return `${describeFinding(t, finding)}. ${describeProof(t, finding)}`;
  if (!outlook) return t('finding.looking');
  const equals = equalsIn(position, foresight);
  const score = t('advice.score', {
    score: describeScore(t, position.turn, outlook.score),
    count: outlook.depth,
  });
  return equals > 0 ? `${score} ${t('advice.equals', { count: equals })}` : score;
}

export function Advice({
  situation,
  foreseen: { job, foresight },
}: {
  situation: Situation;
  foreseen: Foreseen;
}): JSX.Element {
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
        <strong>
          {t(foresight && equalsIn(position, foresight) > 0 ? 'advice.oneWay' : 'advice.best')}
        </strong>{' '}
        {makeLine(position, line, write).join(' ')}{' '}
        <small>
          {foresight
            ? describeBest(view, foresight)
            : job.status !== 'failed' && t('finding.looking')}
        </small>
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
