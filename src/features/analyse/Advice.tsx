import { useEffect, type JSX } from 'react';
import { opponentOf } from '../../core/board/piece';
import { mechanismsOf } from '../../core/game/mechanisms';
import { SURE_WIN } from '../../core/lookahead/alpha-beta';
import { HISTORY_PLIES } from '../../core/lookahead/draw-watch';
import type { Finding } from '../../core/lookahead/shots';
import { makeLine } from '../../core/pdn/write';
import type { Candidates } from '../../core/player/adviser';
import { gridOf } from '../../core/rules/grid';
import { mustCapture, type Move } from '../../core/rules/moves';
import { arrowsAlong } from '../../draughts/view/feedback';
import { useView } from '../../draughts/view/use-view';
import { describeFinding, describeProof } from '../../i18n/findings';
import { useT } from '../../i18n/language';
import { describeMechanisms } from '../../i18n/mechanisms';
import { describeOpinion, makeScore } from '../../i18n/opinion';
import type { Line } from '../../ui/board/scene';
import { Button } from '../../ui/controls/Button';
import { WithMoves } from '../../ui/controls/WithMoves';
import { revealBoard } from '../../ui/controls/reveal';
import { mainLane } from '../../workers/lane';
import { useJob, useLatest, type JobStatus } from '../../workers/use-job';
import { playLine } from './actions';
import type { AnalysePage } from './page';
import type { Situation } from './situation';
import styles from './advice.module.css';

const NODES = 1_000_000;

/** The player's opinion and the look-ahead's proofs, which are never mixed. */
export interface Advised {
  readonly status: JobStatus;
  readonly candidates: Candidates | undefined;
  readonly finding: Finding | undefined;
  readonly threat: Finding | undefined;
  /** Otherwise the look-ahead has yet to say whether there is a threat. */
  readonly hasLooked: boolean;
}

export function useAdvice(
  { showsBest }: AnalysePage,
  { history, position, finish }: Situation,
): Advised {
  const isOn = showsBest && !finish;
  useEffect(() => mainLane.prepareAll(), []);
  const weighing = useJob('candidates', isOn ? history.slice(-HISTORY_PLIES) : undefined);
  const proving = useJob('advise', isOn ? [position, NODES] : undefined);
  const foresight = proving.result ?? proving.progress;
  return {
    status: weighing.status,
    candidates: weighing.result ?? weighing.progress,
    finding: foresight?.finding,
    threat: foresight?.threat,
    hasLooked: !!foresight,
  };
}

/** A numbered arrow for each candidate, the best on top, and a broken line for the threat. */
export function linesOfAdvice({ candidates, threat }: Advised): Line[] {
  const arrows = (candidates?.opinions ?? []).map(({ line }, rank) =>
    arrowsAlong(line[0]!).map((arrow, hop, { length }): Line => ({
      ...arrow,
      isFaint: rank > 0,
      ...(hop === length - 1 && { label: String(rank + 1) }),
    })),
  );
  return [
    ...(threat ? arrowsAlong(threat.line[0]!) : []).map((line): Line => ({
      ...line,
      kind: 'wrong',
    })),
    ...arrows.toReversed().flat(),
  ];
}

/** White's share of the bar is the score that the opinion expects of a game. */
export function OpinionBar({
  advised,
  isFlipped,
}: {
  advised: Advised;
  isFlipped: boolean;
}): JSX.Element | false {
  const t = useT();
  const value = useLatest(advised.candidates?.opinions[0]?.value, advised.status === 'idle');
  if (value === undefined) return false;
  const share = Math.abs(value) >= SURE_WIN ? Number(value > 0) : 1 / (1 + 3 ** (-value / 100));
  return (
    <div
      role="meter"
      className={styles.bar}
      data-flipped={isFlipped || undefined}
      aria-label={t('advice.bar')}
      aria-valuenow={Math.round(100 * share)}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuetext={describeOpinion(t, value)}
    >
      <div style={{ flexBasis: `${100 * share}%` }} />
    </div>
  );
}

function watch(line: readonly Move[]): void {
  playLine(line);
  revealBoard();
}

export function Advice({
  situation,
  advised,
}: {
  situation: Situation;
  advised: Advised;
}): JSX.Element {
  const { status, candidates, finding, threat, hasLooked } = advised;
  const { study, position } = situation;
  const { t, write } = useView(position, study.position);
  const passed = { ...position, turn: opponentOf(position.turn) };
  const written = (line: readonly Move[]): string => makeLine(position, line, write).join(' ');
  const mechanism = finding && describeMechanisms(t, mechanismsOf(position, finding.line));
  return (
    <section
      className={`card stack ${styles.advice}`}
      aria-label={t('advice.switch')}
      aria-busy={status === 'running'}
    >
      <p className="muted">
        {candidates
          ? t('advice.opinion', { depth: candidates.depth })
          : status !== 'failed' && t(status === 'done' ? 'opinion.none' : 'finding.looking')}
      </p>
      <ol className={styles.candidates} aria-label={t('advice.switch')}>
        {candidates?.opinions.map(({ value, line }, rank) => (
          <li key={rank}>
            <Button className="route-row" title={written(line)} onClick={() => watch(line)}>
              <span className="route-number">{rank + 1} </span>
              <b>{makeScore(t, value)} </b>
              <span className={styles.variation}>
                <WithMoves>{written(line)}</WithMoves>
              </span>
            </Button>
          </li>
        ))}
      </ol>
      <div aria-live="polite">
        {finding && (
          <p>
            <strong>{t('advice.proved')}</strong>{' '}
            <Button className="link-button" data-printed onClick={() => watch(finding.line)}>
              <span>
                <WithMoves>{written(finding.line)}</WithMoves>
              </span>
            </Button>{' '}
            <small>
              {describeFinding(t, finding)}. {mechanism && `${mechanism}.`}{' '}
              {describeProof(t, finding)}
            </small>
          </p>
        )}
        {hasLooked && (threat || !finding) && !mustCapture(gridOf(position)) && (
          <p>
            <strong>{t('advice.threat')}</strong>{' '}
            <WithMoves>
              {threat ? makeLine(passed, threat.line, write).join(' ') : t('advice.noThreat')}
            </WithMoves>{' '}
            {threat && (
              <small>{t('advice.ifItsMove', { finding: describeFinding(t, threat) })}</small>
            )}
          </p>
        )}
      </div>
    </section>
  );
}
