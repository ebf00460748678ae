import type { JSX } from 'react';
import { columnOf, oneTo, rowOf, squarePair, type Square } from '../../../core/board/square';
import type { Strategy } from '../../../core/queens/strategies';
import { useT } from '../../../i18n/language';
import { falling, rising } from './moment';

/** What a strategy keeps while it searches. */
export function Bookkeeping({
  strategy,
  size,
  queens,
}: {
  strategy: Strategy;
  size: number;
  queens: readonly Square[];
}): JSX.Element {
  const t = useT();
  if (strategy !== 'domains') {
    const items = strategy === 'pairs' ? queens.map(squarePair).reverse() : queens.map(rowOf);
    return (
      <dl className="memory">
        <dt>{t(`queens.keeps.${strategy}`)}</dt>
        <dd className="code">[{items.join(', ')}]</dd>
      </dl>
    );
  }
  const diagonals = oneTo(2 * size - 1);
  const domains = [
    ['columns', oneTo(size), columnOf],
    ['rows', oneTo(size), rowOf],
    ['rising', diagonals.map((i) => i - size), rising],
    ['falling', diagonals.map((i) => i + 1), falling],
  ] as const;
  return (
    <dl className="memory">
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
