import { useMemo, type JSX } from 'react';
import { parseHash, SCREEN_IDS } from '../../core/notation/link';
import type { Repair } from '../../core/pdn/slips';
import { parseEntry, type Entry } from '../../core/sets/entry';
import { isEntry, isExhibit } from '../../core/sets/exhibit';
import { PositionPicture } from '../../draughts/view/PositionPicture';
import { useT } from '../../i18n/language';
import { describeComplaint } from '../../i18n/problems';
import type { Translate } from '../../i18n/translate';
import { Button } from '../../ui/controls/Button';
import { Alert } from '../../ui/controls/messages';
import type { Complaints, Imported, QuotedComplaint } from '../../workers/import-job';
import styles from './import.module.css';

const MOST_PICTURES = 4;
const MOST_LINKS = 50;

interface PreviewProps {
  readonly imported: Imported;
  readonly onPoint: (offset: number, length: number) => void;
  readonly onRepair: (repair: Repair) => void;
  readonly onOpen: (hash: string) => void;
}

type Pointing = Pick<PreviewProps, 'onPoint' | 'onRepair'>;

/** The line at fault, with the place marked. A click puts the cursor there. */
function Excerpt({ complaint, onPoint }: Pointing & { complaint: QuotedComplaint }): JSX.Element {
  const [before, fault, after] = complaint.quote;
  return (
    <button
      type="button"
      className={`${styles.excerpt} code`}
      disabled={!complaint.isInText}
      onClick={() => onPoint(complaint.problem.offset, fault.length)}
    >
      {before}
      <mark>{fault.trim() || '…'}</mark>
      {after}
    </button>
  );
}

function Repairs({ repairs, onRepair }: Pointing & { repairs: readonly Repair[] }): JSX.Element {
  const t = useT();
  const title = t(repairs[0]!.mendsAll ? 'repair.all' : 'repair.some');
  return (
    <div role="group" aria-label={title} className={styles.repairs}>
      <p>{title}</p>
      {repairs.map((repair, i) => {
        const { kind, number, written, other } = repair;
        return (
          <Button key={i} onClick={() => onRepair(repair)}>
            {t(`repair.${kind}`, { move: `${number} ${written}`, other })}
          </Button>
        );
      })}
    </div>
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
            <Excerpt complaint={complaint} {...pointing} />
          )}
          {complaint.repairs && complaint.isInText && (
            <Repairs repairs={complaint.repairs} {...pointing} />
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
