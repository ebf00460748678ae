import { memo, type JSX } from 'react';
import { GRADES, type Grade } from '../../core/judge/grades';
import { makeHash } from '../../core/notation/link';
import type { Entry } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import { announceDeleted } from '../../sharing/result-notices';
import { deletePupil } from '../../state/shelf/results';
import { IconButton } from '../../ui/controls/Button';
import { solvedIn, type Row } from './report';
import styles from './class.module.css';

/** Each grade has a sign of its own, so that none depends on colour. */
const SIGNS: Readonly<Record<Grade, string>> = {
  'at-once': '✓',
  helped: '(✓)',
  unsolved: '✗',
  untried: '–',
  unasked: '·',
};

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
}: {
  page: bigint | undefined;
  id: string;
  entries: readonly Entry[];
  rows: readonly Row[];
}): JSX.Element {
  const t = useT();
  return (
    <div className={styles.results} role="region" aria-label={t('class.table')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('class.pupil')}</th>
            <th scope="col">{t('practice.done')}</th>
            {entries.map((_, i) => (
              <th key={i} scope="col">
                {i + 1}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pupil: { name }, grades }) => (
            <tr key={name}>
              <th scope="row" className="user-text">
                {name}
              </th>
              <td>
                {solvedIn(grades)}/{grades.filter((grade) => grade !== 'unasked').length}
              </td>
              {grades.map((grade, at) => (
                <td key={at} data-grade={grade}>
                  {grade === 'untried' || grade === 'unasked' ? (
                    <span role="img" aria-label={t(`grade.${grade}`)}>
                      {SIGNS[grade]}
                    </span>
                  ) : (
                    <a
                      href={makeHash('class', { id, page, pupil: name, at: at + 1 })}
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
                  icon="bin"
                  label={t('class.deletePupil', { name })}
                  onClick={() => announceDeleted(t, name, deletePupil(id, name))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
});
