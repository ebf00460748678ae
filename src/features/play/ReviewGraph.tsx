import type { JSX } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import type { Standing } from '../../core/review/remark';
import { leaderIn, type Review } from '../../core/review/review';
import { useT } from '../../i18n/language';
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

/** From 1 for White's win to -1 for Black's. One man must show, and no lead may look like a win. */
function heightOf(standing: Standing): number {
  if (typeof standing === 'number') return 0.85 * Math.tanh(standing / 3);
  return { white: 1, draw: 0, black: -1 }[standing];
}

function describeStanding(t: Translate, standing: Standing): string {
  if (standing === 'draw') return t('review.drawn');
  if (typeof standing === 'string') return t(`finding.win.${standing}`);
  const leader = leaderIn(standing);
  return t('review.estimate', {
    standing: leader ? t(`review.ahead.${leader}`, { men: Math.abs(standing) }) : t('review.level'),
  });
}

/** A bar for each position. The slider over it serves mouse, touch, keys and screen readers alike. */
export function ReviewGraph({
  review: { standings, remarks },
  length,
  at,
  rules,
  nameOf,
  onChoose,
}: ReviewGraphProps): JSX.Element {
  const t = useT(rules);
  const bars = (isWanted: (standing: Standing) => boolean): string =>
    standings
      .map((standing, x) => {
        const height = heightOf(standing);
        const [top, depth] = standing === 'draw' ? [-0.08, 0.16] : [0, -height];
        return isWanted(standing) ? `M${x} ${top}h1v${depth}h-1z` : '';
      })
      .join('');
  const across = (plies: number): string => `${(100 * (plies + 0.5)) / (length + 1)}%`;
  const move = at > 0 && at <= length ? nameOf(at - 1) : t('review.start.position');
  const here = standings[at];
  const said = here === undefined ? move : `${move}: ${describeStanding(t, here)}`;
  return (
    <>
      <div className={styles.graph} title={t('review.legend')}>
        <svg aria-hidden>
          <svg viewBox={`0 -1 ${length + 1} 2`} preserveAspectRatio="none">
            <path className={styles.estimated} d={bars((own) => typeof own === 'number')} />
            <path className={styles.proved} d={bars((own) => typeof own === 'string')} />
          </svg>
          <line className={styles.level} x2="100%" y1="50%" y2="50%" />
          <line className={styles.here} x1={across(at)} x2={across(at)} y2="100%" />
          {remarks.map(({ ply }) => (
            <circle
              key={ply}
              cx={across(ply + 1)}
              cy={`${50 - 44 * heightOf(standings[ply + 1]!)}%`}
              r={3}
            />
          ))}
        </svg>
        <span aria-hidden>{t('review.white')}</span>
        <span aria-hidden>{t('review.black')}</span>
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
    </>
  );
}
