import { useState, type JSX } from 'react';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { parseEntry } from '../../core/sets/entry';
import { PositionPicture } from '../../draughts/PositionPicture';
import { SetActions } from '../../draughts/SetActions';
import { useT } from '../../i18n/language';
import { notify } from '../../state/notices';
import type { SavedEntry, SavedSet } from '../../state/shelf';
import { deleteEntry, deleteSet, editEntry, moveEntry, renameSet } from '../../state/shelf-actions';
import { IconButton } from '../../ui/controls/Button';
import { LiveText } from '../../ui/controls/fields';
import { Pager, pageStart } from '../../ui/controls/Pager';

const PAGE_SIZE = 24;

function useUndoNotice(): (name: string, deleting: Promise<() => void>) => void {
  const t = useT();
  return (name, deleting) =>
    void deleting.then((run) =>
      notify({ text: t('sets.deleted', { name }), action: { label: t('action.undo'), run } }),
    );
}

function EntryCard({
  set,
  entry,
  index,
}: {
  set: SavedSet;
  entry: SavedEntry;
  index: number;
}): JSX.Element {
  const t = useT();
  const offerUndo = useUndoNotice();
  const name = entry.title || t('sets.numbered', { number: index + 1 });
  const hash = makeHash('captures', { ...diagramQuery(parseEntry(entry)), saved: entry.id });
  return (
    <li className="entry" aria-label={name}>
      <a href={hash} aria-label={t('sets.open', { name })}>
        <PositionPicture entry={entry} />
      </a>
      <div className="stack">
        <LiveText
          label={t('sets.title')}
          value={entry.title}
          onChange={(title) => void editEntry(set.id, entry.id, { title })}
        />
        <LiveText
          multiline
          label={t('sets.note')}
          value={entry.note}
          onChange={(note) => void editEntry(set.id, entry.id, { note })}
        />
        <div className="row">
          <span className="route-number">{index + 1}</span>
          <IconButton
            icon="up"
            label={t('sets.earlier')}
            inactive={index === 0}
            onClick={() => void moveEntry(set.id, entry.id, -1)}
          />
          <IconButton
            icon="down"
            label={t('sets.later')}
            inactive={index === set.entries.length - 1}
            onClick={() => void moveEntry(set.id, entry.id, 1)}
          />
          <IconButton
            icon="bin"
            label={t('sets.deletePosition')}
            onClick={() => offerUndo(name, deleteEntry(set, entry))}
          />
        </div>
      </div>
    </li>
  );
}

export function SetPage({ set }: { set: SavedSet }): JSX.Element {
  const t = useT();
  const offerUndo = useUndoNotice();
  const [wanted, goTo] = useState(0n);
  const total = BigInt(set.entries.length);
  const offset = pageStart(wanted < total ? wanted : 0n, PAGE_SIZE);
  return (
    <>
      <div className="spread">
        <LiveText
          className="set-name"
          label={t('sets.name')}
          value={set.name}
          onChange={(name) => void renameSet(set.id, name)}
        />
        <IconButton
          icon="bin"
          label={t('sets.delete')}
          onClick={() => offerUndo(set.name, deleteSet(set.id))}
        />
      </div>
      {total > 0n && <SetActions set={set} query={{ id: set.id }} />}
      <ol className="entries">
        {set.entries.slice(Number(offset), Number(offset) + PAGE_SIZE).map((entry, i) => (
          <EntryCard key={entry.id} set={set} entry={entry} index={Number(offset) + i} />
        ))}
      </ol>
      <Pager offset={offset} pageSize={PAGE_SIZE} total={total} onGoTo={goTo} />
    </>
  );
}
