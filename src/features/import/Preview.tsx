import { useMemo, type JSX } from 'react';
import { parseHash, SCREEN_IDS } from '../../core/notation/link';
import type { Problem } from '../../core/problem';
import { parseEntry, type Entry } from '../../core/sets/entry';
import { isEntry, isExhibit } from '../../core/sets/exhibit';
import { PositionPicture } from '../../draughts/view/PositionPicture';
import { useT } from '../../i18n/language';
import { describeComplaint } from '../../i18n/problems';
import type { Translate } from '../../i18n/translate';
import { Button } from '../../ui/controls/Button';
import { Alert } from '../../ui/controls/messages';
import type { Complaints, Imported } from '../../workers/import-job';
import styles from './import.module.css';

const MOST_PICTURES = 4;
const MOST_LINKS = 50;
const CONTEXT = 24;

interface PreviewProps {
  readonly imported: Imported;
  readonly text: string;
  readonly onPoint: (offset: number, length: number) => void;
  readonly onOpen: (hash: string) => void;
}

type Pointing = Pick<PreviewProps, 'text' | 'onPoint'>;

/** The line at fault, with the place marked. A click puts the cursor there. */
function Excerpt({ text, problem, onPoint }: Pointing & { problem: Problem }): JSX.Element {
  const { offset } = problem;
  const length = text.startsWith(problem.text, offset) ? problem.text.length || 1 : 1;
  return (
    <button
      type="button"
      className={`${styles.excerpt} code`}
      onClick={() => onPoint(offset, length)}
    >
      {text
        .slice(Math.max(0, offset - CONTEXT), offset)
        .split(/[\r\n]/)
        .at(-1)}
      <mark>{text.slice(offset, offset + length).trim() || '…'}</mark>
      {text.slice(offset + length, offset + length + CONTEXT).split(/[\r\n]/)[0]}
    </button>
  );
}

function ComplaintList({
  complaints: { first, unlisted },
  ...pointing
}: Pointing & { complaints: Complaints }): JSX.Element {
  const t = useT();
  return (
    <ul className="plain-list">
      {first.map((complaint, i) => (
        <li key={i}>
          {describeComplaint(t, complaint)}
          {complaint.place && complaint.kind !== 'note' && (
            <Excerpt problem={complaint.problem} {...pointing} />
          )}
        </li>
      ))}
      {unlisted > 0 && <li>{t('import.more', { count: unlisted })}</li>}
    </ul>
  );
}

function describeFound(t: Translate, all: readonly Entry[]): string {
  if (all.length !== 1)
    return t(all.some(({ moves }) => moves) ? 'import.games' : 'sets.count', { count: all.length });
  const { rules, size, pieces, turn } = parseEntry(all[0]!).position;
  return t('import.one', {
    rules: t(`rules.${rules}`),
    size,
    count: pieces.size,
    turn: t(`turn.${turn}`),
  });
}

export function Preview({ imported, onOpen, ...pointing }: PreviewProps): JSX.Element {
  const t = useT();
  const {
    listed,
    sets,
    links,
    complaints: { skipped, cut, note },
  } = imported;
  const all = useMemo(
    () =>
      listed.map(({ entry }) => entry).concat(sets.flatMap((set) => set.entries.filter(isEntry))),
    [listed, sets],
  );
  const exhibits = sets.flatMap(({ entries }) => entries.filter(isExhibit)).length;
  // Games from the start would all look alike, and have a list of their own.
  const pictured =
    all.length > 1 && all.some(({ moves }) => moves) ? [] : all.slice(0, MOST_PICTURES);
  return (
    <>
      <div role="status" className={styles.importFound}>
        {pictured.map((entry, i) => (
          <PositionPicture key={i} entry={entry} />
        ))}
        {all.length + sets.length > 0 && (
          <p>
            {exhibits > 0
              ? t('sets.count', { count: all.length + exhibits })
              : describeFound(t, all)}
          </p>
        )}
        {links
          .filter(({ isEmpty }) => isEmpty)
          .slice(0, MOST_LINKS)
          .map(({ hash }, i) => {
            const screen = SCREEN_IDS.find((id) => id === parseHash(hash).screen)!;
            return (
              <Button key={i} className="link-button" onClick={() => onOpen(hash)}>
                {t('import.link', { screen: t(`screen.${screen}`) })}
              </Button>
            );
          })}
      </div>
      {skipped.count + cut.count > 0 && (
        <Alert>
          {imported.archives.length === 0 && skipped.count > Number(all.length === 0) && (
            <strong>{t('import.skipped', { count: skipped.count })}</strong>
          )}
          <ComplaintList complaints={skipped} {...pointing} />
          {cut.count > 0 && <strong>{t('import.cut')}</strong>}
          <ComplaintList complaints={cut} {...pointing} />
        </Alert>
      )}
      {note.count > 0 && (
        <div className={`note ${styles.importNotes}`} tabIndex={0}>
          <ComplaintList complaints={note} {...pointing} />
        </div>
      )}
    </>
  );
}
