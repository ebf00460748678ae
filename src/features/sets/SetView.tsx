import { useMemo, type JSX } from 'react';
import { LONGEST_NOTE, LONGEST_TITLE } from '../../core/game/study';
import { parseGoal } from '../../core/notation/goal';
import { parseTags, playersOf, resultOf } from '../../core/pdn/tags';
import { parseEntry } from '../../core/sets/entry';
import { isEntry, isExhibit, screenOf, type SetItem } from '../../core/sets/exhibit';
import { hashOfEntry } from '../../draughts/entry-link';
import { FindShots } from '../../draughts/FindShots';
import { SetActions } from '../../draughts/SetActions';
import { useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { nameOfEntry, offerUndo } from '../../sharing/save-notices';
import { editEntry, moveEntry, renameSet } from '../../state/shelf/actions';
import { deleteEntry, deleteSet } from '../../state/shelf/bin';
import type { SavedEntry, SavedSet } from '../../state/shelf/records';
import { IconButton } from '../../ui/controls/Button';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { TextField } from '../../ui/controls/TextField';
import { EntryPicture } from './EntryPicture';
import { PAGE_SIZE, setsPage } from './page';

function detailsOf(t: Translate, item: SetItem): string[] {
  if (isExhibit(item)) return [t(`screen.${screenOf(item)}`)];
  const tags = parseTags(item.tags ?? '');
  const goal = parseGoal(item.goal, parseEntry(item).position);
  return [
    goal ? t(`goal.${goal.kind}`) : item.moves ? t('sets.game') : '',
    playersOf(tags) === item.title ? '' : playersOf(tags),
    resultOf(tags),
  ].filter(Boolean);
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

  const name = nameOfEntry(t, entry, index);
  const details = detailsOf(t, entry);
  return (
    <li className="entry" aria-label={name}>
      <a
        href={isExhibit(entry) ? entry.hash : hashOfEntry(entry, { saved: entry.id })}
        aria-label={t('sets.open', { name })}
      >
        <EntryPicture entry={entry} />
      </a>
      <div className="stack">
        <TextField
          isBare
          limit={LONGEST_TITLE}
          label={t('sets.title')}
          value={entry.title}
          onChange={(title) => void editEntry(set.id, entry.id, () => ({ title }))}
        />
        <TextField
          isBare
          rows={1}
          limit={LONGEST_NOTE}
          label={t('sets.note')}
          value={entry.note}
          onChange={(note) => void editEntry(set.id, entry.id, () => ({ note }))}
        />
        {details.length > 0 && <small className="muted user-text">{details.join(' · ')}</small>}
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
            once
            onClick={() => offerUndo(t, t('sets.deleted', { name }), deleteEntry(set.id, entry.id))}
          />
        </div>
      </div>
    </li>
  );
}

export function SetView({ set, offset }: { set: SavedSet; offset: bigint }): JSX.Element {
  const t = useT();
  const { place, items, first } = pageOf(set.entries, offset, PAGE_SIZE);

  const games = useMemo(() => set.entries.filter(isEntry), [set]);

  function remove(): void {
    const loss = deleteSet(set.id);
    setsPage.step({ id: undefined, offset: 0n });
    offerUndo(t, t('sets.deleted', { name: set.name }), loss, () => setsPage.step({ id: set.id }));
  }

  return (
    <>
      <div className="spread">
        <TextField
          isBare
          limit={LONGEST_TITLE}
          className="set-name"
          label={t('sets.name')}
          value={set.name}
          onChange={(name) => void renameSet(set.id, name)}
        />
        <IconButton icon="bin" label={t('sets.delete')} once onClick={remove} />
      </div>
      {items.length > 0 && (
        <SetActions set={set} query={{ id: set.id }}>
          {games.some(({ moves, goal }) => moves && !goal) && (
            <FindShots games={games} name={set.name} />
          )}
        </SetActions>
      )}
      <ol className="entries">
        {items.map((entry, i) => (
          <EntryCard key={entry.id} set={set} entry={entry} index={first + i} />
        ))}
      </ol>
      <Pager {...place} onGoTo={(number) => setsPage.step({ offset: number })} />
    </>
  );
}
