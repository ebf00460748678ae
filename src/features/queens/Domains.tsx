import type { JSX } from 'react';
import { columnOf, oneTo, rowOf, type Square } from '../../core/board/square';
import { falling, rising } from '../../core/queens/strategies';
import { useT } from '../../i18n/language';
import styles from './queens.module.css';

/** The free columns, rows and diagonals, with those that are in use struck out. */
export function Domains({
  size,
  queens,
}: {
  size: number;
  queens: readonly Square[];
}): JSX.Element {
  const t = useT();
  const diagonals = oneTo(2 * size - 1);
  const domains = [
    ['columns', oneTo(size), columnOf],
    ['rows', oneTo(size), rowOf],
    ['rising', diagonals.map((i) => i - size), rising],
    ['falling', diagonals.map((i) => i + 1), falling],
  ] as const;
  return (
    <dl className={styles.memory} tabIndex={0}>
      {domains.map(([name, values, valueOf]) => (
        <div key={name}>
          <dt>{t(`queens.keeps.${name}`)}</dt>
          <dd className="code">
            {values.map((value) =>
              queens.some((queen) => valueOf(queen) === value) ? (
                <del key={value}>{value}</del>
              ) : (
                <span key={value}>{value}</span>
              ),
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
