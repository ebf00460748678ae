import type { JSX } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import type { Outcome } from '../../core/pdn/result';
import type { Review } from '../../core/review/review';
import { useT } from '../../i18n/language';
import { describeOpinion } from '../../i18n/opinion';
import type { Translate } from '../../i18n/translate';
import styles from './Review.module.css';

interface ReviewGraphProps {
  readonly review: Review;
  /** The game's moves, of which the review may have done only some. */
  readonly length: number;
  /** The moves that are played on the board. */
  readonly at: number;
  readonly rules: RulesId;
  readonly nameOf: (ply: number) => string;
  readonly onChoose: (plies: number) => void;
}

/** A proved result, or else the value of Dama's opinion, if it has one. */
type Bar = Outcome | number | undefined;

/** From 1 for White's win to -1 for Black's. A small edge must show, and no opinion may look like a win. */
function heightOf(bar: Bar = 0): number {
  if (typeof bar === 'number') return 0.85 * Math.tanh(bar / 300);
  return { white: 1, draw: 0, black: -1 }[bar];
}

function describeBar(t: Translate, bar: Outcome | number): string {
  if (typeof bar === 'number') return describeOpinion(t, bar);
  return bar === 'draw' ? t('review.drawn') : t(`finding.win.${bar}`);
}

/** A bar for each position. The slider over it serves mouse, touch, keys and screen readers alike. */
export function ReviewGraph({
  review: { standings, opinions, remarks },
  length,
  at,
  rules,
  nameOf,
  onChoose,
}: ReviewGraphProps): JSX.Element {
  const t = useT(rules);
  const bars = standings.map((standing, i) =>
    typeof standing === 'string' ? standing : opinions[i],
  );
  const pathOf = (type: 'number' | 'string'): string =>
    bars
      .map((bar, x) => {
        const [top, depth] = bar === 'draw' ? [-0.08, 0.16] : [0, -heightOf(bar)];
        return typeof bar === type ? `M${x} ${top}h1v${depth}h-1z` : '';
      })
      .join('');
  const across = (plies: number): string => `${(100 * (plies + 0.5)) / (length + 1)}%`;
  const move = at > 0 && at <= length ? nameOf(at - 1) : t('review.start.position');
  const here = bars[at];
  const said =
    here === undefined ? move : t('word.labelled', { label: move, text: describeBar(t, here) });
  return (
    <>
      <div className={styles.graph}>
        <svg aria-hidden>
          <svg viewBox={`0 -1 ${length + 1} 2`} preserveAspectRatio="none">
            <path className={styles.estimated} d={pathOf('number')} />
            <path className={styles.proved} d={pathOf('string')} />
          </svg>
          <line className={styles.level} x2="100%" y1="50%" y2="50%" />
          <line className={styles.here} x1={across(at)} x2={across(at)} y2="100%" />
          {remarks.map(({ ply }) => (
            <circle
              key={ply}
              cx={across(ply + 1)}
              cy={`${50 - 44 * heightOf(bars[ply + 1])}%`}
              r={3}
            />
          ))}
        </svg>
        <span aria-hidden>{t('seat.white')}</span>
        <span aria-hidden>{t('seat.black')}</span>
        <input
          type="range"
          aria-label={t('review.graph')}
          aria-valuetext={said}
          max={length}
          value={at}
          style={{ paddingInline: across(0) }}
          onChange={({ target }) => onChoose(Number(target.value))}
        />
      </div>
      <p className="muted">{said}</p>
      {bars.some((bar) => typeof bar === 'string') && (
        <small className="muted">{t('review.legend')}</small>
      )}
    </>
  );
}
