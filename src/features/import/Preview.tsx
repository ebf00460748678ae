import type { JSX } from 'react';
import type { Skipped } from '../../core/reader/read';
import { parseEntry } from '../../core/sets/entry';
import { PositionPicture } from '../../draughts/PositionPicture';
import { useT } from '../../i18n/language';
import { describeSkipped } from '../../i18n/problems';
import { Alert } from '../../ui/controls/messages';
import type { Imported } from '../../workers/import-job';

const MOST_PICTURES = 4;
const CONTEXT = 24;

interface PreviewProps {
  readonly imported: Imported;
  readonly text: string;
  readonly onPoint: (offset: number, length: number) => void;
}

/** The line at fault, with the place marked. A click puts the cursor there. */
function Excerpt({
  text,
  skipped: { problem },
  onPoint,
}: Omit<PreviewProps, 'imported'> & { skipped: Skipped }): JSX.Element {
  const { offset } = problem;
  const length = text.startsWith(problem.text, offset) ? problem.text.length || 1 : 1;
  return (
    <button type="button" className="excerpt code" onClick={() => onPoint(offset, length)}>
      {text
        .slice(Math.max(0, offset - CONTEXT), offset)
        .split(/[\r\n]/)
        .at(-1)}
      <mark>{text.slice(offset, offset + length).trim() || '…'}</mark>
      {text.slice(offset + length, offset + length + CONTEXT).split(/[\r\n]/)[0]}
    </button>
  );
}

export function Preview({
  imported: { entries, sets, skipped, skippedCount },
  ...rest
}: PreviewProps): JSX.Element {
  const t = useT();
  const all = entries.concat(sets.flatMap((set) => set.entries));
  const only = all.length === 1 ? parseEntry(all[0]!).position : undefined;
  return (
    <>
      <div role="status" className="import-found">
        {all.slice(0, MOST_PICTURES).map((entry, i) => (
          <PositionPicture key={i} entry={entry} />
        ))}
        {only ? (
          <p>
            {t('import.one', {
              rules: t(`rules.${only.rules}`),
              size: only.size,
              count: only.pieces.size,
              turn: t(`turn.${only.turn}`),
            })}
          </p>
        ) : (
          all.length + sets.length > 0 && <p>{t('sets.count', { count: all.length })}</p>
        )}
      </div>
      {skippedCount > 0 && (
        <Alert>
          {(all.length > 0 || skippedCount > 1) && (
            <strong>{t('import.skipped', { count: skippedCount })}</strong>
          )}
          <ul className="plain-list">
            {skipped.map((item, i) => (
              <li key={i}>
                {describeSkipped(t, item)}
                {item.place && item.problem.kind !== 'no-fen' && (
                  <Excerpt skipped={item} {...rest} />
                )}
              </li>
            ))}
          </ul>
        </Alert>
      )}
    </>
  );
}
