import type { JSX } from 'react';
import { squareName } from '../../core/board/square';
import type { Ask } from '../../core/judge/ask';
import { joined } from '../../core/pdn/comments';
import { parseEntry } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import { describeAsk } from '../../i18n/tasks';
import type { Brief } from '../../workers/exercise-jobs';
import type { SheetItem } from './sheet-items';
import { SheetDiagram, SheetNote, type SheetDiagramProps } from './SheetDiagram';

interface SheetsProps extends Pick<SheetDiagramProps, 'perPage' | 'isKey' | 'hasCode'> {
  readonly heading: string;
  readonly items: readonly SheetItem[];
  readonly briefs: readonly Brief[];
}

/** The pages of one version, or of its key. */
export function Sheets({ heading, items, briefs, ...layout }: SheetsProps): JSX.Element {
  const t = useT(parseEntry(items[0]!.entry).position.rules);
  const { perPage, isKey } = layout;
  const title = isKey ? t('worksheet.keyOf', { title: heading }) : heading;
  const starts = Array.from(
    { length: Math.ceil(items.length / perPage) },
    (_, page) => page * perPage,
  );
  const sharedAsk = (start: number): Ask | undefined => {
    const [first, ...others] = briefs
      .slice(start, Math.min(items.length, start + perPage))
      .map(({ ask }) => ask);
    return first!.kind !== 'reach' && others.every(({ kind }) => kind === first!.kind)
      ? first
      : undefined;
  };
  const propsOf = (index: number): SheetDiagramProps => ({
    ...layout,
    item: items[index]!,
    brief: briefs[index]!,
    saysTask: !sharedAsk(index - (index % perPage)),
  });
  return (
    <>
      {starts.map((start) => {
        const ask = sharedAsk(start);
        return (
          <article key={start} className="sheet" data-per-page={perPage}>
            <div className="sheet-head">
              <h2>{title}</h2>
              {!isKey && <span className="blank">{t('worksheet.name')}</span>}
              {!isKey && (
                <p>
                  {ask?.kind === 'most'
                    ? t('worksheet.task')
                    : joined(ask ? describeAsk(t, ask, squareName) : '', t('worksheet.write'))}
                </p>
              )}
            </div>
            <div className="sheet-grid">
              {items.slice(start, start + perPage).map((_, i) => (
                <SheetDiagram key={i} {...propsOf(start + i)} />
              ))}
            </div>
          </article>
        );
      })}
      <article className="sheet is-notes">
        <h3>{t('worksheet.notesOf', { title })}</h3>
        {items.map((_, i) => (
          <SheetNote key={i} {...propsOf(i)} />
        ))}
      </article>
    </>
  );
}
