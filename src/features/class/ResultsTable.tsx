import { memo, type JSX } from 'react';
import { GRADES, type Grade } from '../../core/school/grades';
import type { GradedRow } from '../../core/school/table';
import { makeHash } from '../../core/notation/link';
import type { Entry } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import { IconButton } from '../../ui/controls/Button';
import { inParts } from '../../ui/controls/paging';
import { useIsPrinting } from '../../ui/use-is-printing';
import styles from './class.module.css';

/** Each grade has a sign of its own, so that none depends on colour. */
const SIGNS: Readonly<Record<Grade, string>> = {
  'at-once': '✓',
  helped: '(✓)',
  unsolved: '✗',
  untried: '–',
  unasked: '·',
  pending: '…',
};

/** Paper does not scroll. */
const ON_A_SHEET = 25;

export function Legend({ hasUnasked }: { hasUnasked: boolean }): JSX.Element {
  const t = useT();
  return (
    <ul className={`plain-list ${styles.legend}`}>
      {GRADES.filter((grade) => hasUnasked || grade !== 'unasked').map((grade) => (
        <li key={grade}>
          <span data-grade={grade} aria-hidden>
            {SIGNS[grade]}
          </span>{' '}
          {t(`grade.${grade}`)}
        </li>
      ))}
    </ul>
  );
}

export const ResultsTable = memo(function ResultsTable({
  id,
  page,
  entries,
  rows,
  onEdit,
}: {
  page: bigint | undefined;
  id: string;
  entries: readonly Entry[];
  rows: readonly GradedRow[];
  onEdit: (key: string) => void;
}): JSX.Element {
  const t = useT();
  const sheets = inParts([...entries.keys()], useIsPrinting() ? ON_A_SHEET : entries.length);
  return (
    <div className={styles.results} role="region" aria-label={t('class.table')} tabIndex={0}>
      {sheets.map((places) => (
        <table key={places[0]}>
          <thead>
            <tr>
              <th scope="col">{t('class.pupil')}</th>
              <th scope="col">{t('practice.done')}</th>
              {places.map((i) => (
                <th key={i} scope="col">
                  {i + 1}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map(({ key, name, grades, tally, steps }) => (
              <tr key={key}>
                <th scope="row" className="user-text">
                  {name}
                </th>
                <td aria-busy={tally.pending > 0}>
                  {tally.pending > 0 ? SIGNS.pending : `${tally.solved}/${tally.asked}`}
                </td>
                {places
                  .map((at) => [grades[at]!, at] as const)
                  .map(([grade, at]) => (
                    <td key={at} data-grade={grade}>
                      {grade === 'unasked' || grade === 'pending' || steps[at]!.length === 0 ? (
                        <span role="img" aria-label={t(`grade.${grade}`)}>
                          {SIGNS[grade]}
                        </span>
                      ) : (
                        <a
                          href={makeHash('class', { id, page, pupil: key, at: at + 1 })}
                          aria-label={t('class.cell', {
                            name,
                            number: at + 1,
                            grade: t(`grade.${grade}`),
                          })}
                        >
                          {SIGNS[grade]}
                        </a>
                      )}
                    </td>
                  ))}
                <td>
                  <IconButton
                    icon="pencil"
                    label={t('row.edit', { name })}
                    onClick={() => onEdit(key)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
});
