import type { JSX } from 'react';
import type { Batch } from '../../core/marking/batch';
import { hashOfReply } from '../../core/marking/link';
import { kindsIn, rightIn } from '../../core/marking/sheet';
import { useT } from '../../i18n/language';
import { wordsOfMark } from '../../i18n/marking';
import { IconButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import styles from './marking.module.css';

interface MarksTableProps {
  readonly batch: Batch;
  readonly onRemove: (name: string) => void;
}

/** Files against tests. Each cell leads to its answer on the board. */
export function MarksTable({ batch: { tests, sheets }, onRemove }: MarksTableProps): JSX.Element {
  const t = useT();
  return (
    <div className={styles.marks}>
      <table aria-label={t('check.toTable')}>
        <thead>
          <tr>
            <th scope="col">{t('check.column.file')}</th>
            <th scope="col">{t('check.verdict.right')}</th>
            {tests.map((_, i) => (
              <th key={i} scope="col" aria-label={t('check.test', { number: i + 1 })}>
                {i + 1}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {sheets.map((sheet) => {
            const { name } = sheet;
            return (
              <tr key={name}>
                <th scope="row">
                  <div className="one-line" title={name}>
                    {name}
                  </div>
                </th>
                <td>
                  {rightIn(sheet)}/{tests.length}
                </td>
                {sheet.marks.map((mark, i) => {
                  const title = t('check.cell', { name, number: i + 1 });
                  const verdict = t(`check.verdict.${mark.verdict}`);
                  const kinds = kindsIn(mark).map((kind) => t(`check.kind.${kind}`));
                  return (
                    <td key={i}>
                      <a
                        href={hashOfReply(tests[i]!, sheet.replies[i], title)}
                        data-verdict={mark.verdict}
                        aria-label={`${title}: ${[verdict, ...kinds].join(', ')}`}
                      >
                        {mark.verdict === 'right' ? (
                          <Icon name="check" />
                        ) : (
                          wordsOfMark(t, mark).map((word) => <span key={word}>{word} </span>)
                        )}
                      </a>
                    </td>
                  );
                })}
                <td>
                  <IconButton
                    icon="bin"
                    label={t('check.remove', { name })}
                    onClick={() => onRemove(name)}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
