import type { JSX } from 'react';
import { oneTo } from '../../core/board/square';
import { STRATEGIES } from '../../core/queens/strategies';
import { useT } from '../../i18n/language';
import { useJob } from '../../workers/use-job';
import styles from './queens.module.css';

const SIZES = oneTo(10).slice(3);
const DECADES = oneTo(7);
const PLOT = { left: 72, top: 12, width: 220, height: 170 };

const xOf = (size: number): number =>
  PLOT.left + (PLOT.width * SIZES.indexOf(size)) / (SIZES.length - 1);
const yOf = (tries: number): number =>
  PLOT.top + PLOT.height * (1 - (Math.log10(tries) - 1) / (DECADES.length - 1));

/** The work of each strategy as the board grows, counted by running it. */
export function WorkChart(): JSX.Element {
  const t = useT();
  const job = useJob('queensWork', [SIZES]);
  const table = job.result ?? job.progress ?? [];
  const last = table.at(-1);
  return (
    <figure className={`stack ${styles.chart}`}>
      <figcaption>{t('queens.chart')}</figcaption>
      <svg viewBox="0 0 390 210" aria-hidden>
        {DECADES.map((power) => (
          <g key={power} transform={`translate(0 ${yOf(10 ** power)})`}>
            <path className={styles.chartGrid} d={`M${PLOT.left} 0h${PLOT.width}`} />
            <text x={PLOT.left - 6} dy="0.35em" textAnchor="end">
              {t('word.number', { number: 10 ** power })}
            </text>
          </g>
        ))}
        {SIZES.map((size) => (
          <text key={size} x={xOf(size)} y={PLOT.top + PLOT.height + 18} textAnchor="middle">
            {size}
          </text>
        ))}
        {STRATEGIES.map((strategy) => (
          <g key={strategy} data-strategy={strategy}>
            <polyline
              points={table
                .map(({ size, tries }) => `${xOf(size)},${yOf(tries[strategy])}`)
                .join(' ')}
            />
            {last && (
              <text
                x={xOf(last.size) + 6}
                y={yOf(last.tries[strategy])}
                dy={strategy === 'domains' ? '0.7em' : '0.2em'}
              >
                {t(`queens.strategy.${strategy}`)}
              </text>
            )}
          </g>
        ))}
      </svg>
      <details>
        <summary>{t('queens.table')}</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">N</th>
              {STRATEGIES.map((strategy) => (
                <th key={strategy} scope="col">
                  {t(`queens.strategy.${strategy}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.map(({ size, tries }) => (
              <tr key={size}>
                <th scope="row">{size}</th>
                {STRATEGIES.map((strategy) => (
                  <td key={strategy}>{t('word.number', { number: tries[strategy] })}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}
