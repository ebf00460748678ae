import type { JSX } from 'react';
import type { Batch } from '../../core/marking/batch';
import { hashOfReply } from '../../core/marking/link';
import { kindsIn, rightIn } from '../../core/marking/sheet';
import { useT } from '../../i18n/language';
import { Icon } from '../../ui/controls/Icon';

/** Files against tests. Each cell leads to its answer on the board. */
export function MarksTable({ batch: { tests, sheets } }: { batch: Batch }): JSX.Element {
  const t = useT();
  return (
    <div className="marks">
      <table aria-label={t('check.toTable')}>
        <thead>
          <tr>
            <th scope="col">{t('check.file')}</th>
            <th scope="col">{t('check.verdict.right')}</th>
            {tests.map((_, i) => (
              <th key={i} scope="col" aria-label={t('check.test', { number: i + 1 })}>
                {i + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheets.map((sheet, row) => {
            const name = sheet.name || t('check.pasted');
            return (
              <tr key={row}>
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
                          (kinds.length > 0 ? kinds : [verdict]).map((word) => (
                            <span key={word}>{word} </span>
                          ))
                        )}
                      </a>
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
