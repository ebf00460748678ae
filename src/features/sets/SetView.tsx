import { useMemo, useState, type JSX } from 'react';
import { LONGEST_TITLE } from '../../core/game/study';
import { parseGoal } from '../../core/notation/goal';
import { makeHash } from '../../core/notation/link';
import { parseTags, playersOf } from '../../core/pdn/tags';
import { parseEntry } from '../../core/sets/entry';
import { isEntry, isExhibit, screenOf, type SetItem } from '../../core/sets/exhibit';
import { hashOfEntry } from '../../draughts/sets/entry-link';
import { FindShots } from '../../draughts/sets/FindShots';
import { SetActions } from '../../draughts/sets/SetActions';
import { useGoalCheck, useScores } from '../../draughts/exercise/use-scores';
import { useT } from '../../i18n/language';
import { describeResult } from '../../i18n/results';
import { numberedTitle } from '../../i18n/titles';
import type { Translate } from '../../i18n/translate';
import { nameOfEntry, offerUndo } from '../../saving/save-notices';
import { dismissTopic } from '../../state/messages/notices';
import { moveEntry, renameSet } from '../../state/shelf/actions';
import { deleteEntry, deleteSet, restore } from '../../state/shelf/bin';
import type { SavedSet } from '../../state/shelf/records';
import { useAction } from '../../ui/actions/keys';
import { IconButton, IconLink } from '../../ui/controls/Button';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { TextField } from '../../ui/controls/TextField';
import { EntryDialog } from './EntryDialog';
import { EntryPicture } from './EntryPicture';
import { PAGE_SIZE, setsPage } from './page';
import { SortableCards, type Card } from './SortableCards';
import styles from './sets.module.css';

function detailsOf(t: Translate, item: SetItem, isUnasked: boolean): string[] {
  if (isExhibit(item)) return [t(`screen.${screenOf(item)}`)];
  const tags = parseTags(item.tags ?? '');
  const { position } = parseEntry(item);
  const [goal, players] = [parseGoal(item.goal, position), playersOf(tags, position.rules)];
  return [
    isUnasked
      ? t('practice.unasked')
      : goal
        ? t(`goal.${goal.kind}`)
        : item.moves
          ? t('sets.game')
          : '',
    players === item.title ? '' : players,
    describeResult(t, tags, position.rules),
  ].filter(Boolean);
}

interface CardActions {
  readonly isUnasked: (item: SetItem) => boolean;
  readonly edit: (id: string) => void;
  readonly erase: (id: string, name: string) => void;
}

function cardOf(
  t: Translate,
  set: SavedSet,
  index: number,
  { edit, erase, isUnasked }: CardActions,
): Card {
  const entry = set.entries[index]!;
  const name = nameOfEntry(t, entry, index);
  const details = detailsOf(t, entry, isUnasked(entry)).join(' · ');
  return {
    id: entry.id,
    name,
    href: isExhibit(entry) ? entry.hash : hashOfEntry(entry, { saved: entry.id }),
    linkLabel: t('sets.open', { name }),
    content: (
      <>
        <EntryPicture entry={entry} />
        <strong className="user-text clamped">{numberedTitle(t, entry.title, index + 1)}</strong>
        {details && <small className="user-text clamped">{details}</small>}
        {entry.note && <span className="user-text clamped">{entry.note}</span>}
      </>
    ),
    buttons: (
      <>
        <IconButton icon="pencil" label={t('sets.edit')} onClick={() => edit(entry.id)} />
        <IconButton
          icon="bin"
          label={t('sets.deletePosition')}
          onClick={() => erase(entry.id, name)}
        />
      </>
    ),
  };
}

export function SetView({ set, offset }: { set: SavedSet; offset: bigint }): JSX.Element {
  const t = useT();
  const { place, items, first } = useMemo(
    () => pageOf(set.entries, offset, PAGE_SIZE),
    [set.entries, offset],
  );
  const shown = useMemo(() => items.filter(isEntry), [items]);
  useGoalCheck(shown);
  const { standings } = useScores(shown);
  const isUnasked = (item: SetItem): boolean =>
    standings[shown.findIndex((own) => own === item)] === 'unasked';

  const games = useMemo(() => set.entries.filter(isEntry), [set]);

  const [editing, edit] = useState<string>();
  const edited = set.entries.findIndex(({ id }) => id === editing);

  // Left to the browser, the key would undo the typing in the name's box, wherever the focus is.
  const [reversals, setReversals] = useState<readonly (() => void)[]>([]);
  const forget = (reverse: unknown): void =>
    setReversals((all) => all.filter((other) => other !== reverse));
  useAction('undo', () => {
    reversals.at(-1)?.();
    forget(reversals.at(-1));
  });

  function erase(id: string, name: string): void {
    const loss = deleteEntry(set.id, id);
    const reverse = (): void => {
      dismissTopic(loss.binId);
      restore(loss.binId);
    };
    setReversals([...reversals, reverse]);
    offerUndo(t, t('sets.deleted', { name }), loss, () => forget(reverse));
  }

  function move(from: number, to: number): void {
    const { id } = items[from]!;
    void moveEntry(set.id, id, to - from);
    setReversals([...reversals, () => void moveEntry(set.id, id, from - to)]);
  }

  function remove(): void {
    const loss = deleteSet(set.id);
    setsPage.step({ id: undefined, offset: 0n });
    offerUndo(t, t('sets.deleted', { name: set.name }), loss, () => setsPage.step({ id: set.id }));
  }

  return (
    <>
      <div className="spread">
        <IconLink href={makeHash('sets')} icon="previous" label={t('sets.all')} />
        <TextField
          isBare
          limit={LONGEST_TITLE}
          className={styles.setName}
          label={t('sets.name')}
          value={set.name}
          onChange={(name) => void renameSet(set.id, name)}
        />
        <IconButton icon="bin" label={t('sets.delete')} onClick={remove} />
      </div>
      {items.length > 0 && (
        <SetActions set={set} query={{ id: set.id }}>
          {games.some(({ moves, goal }) => moves && !goal) && (
            <FindShots games={games} name={set.name} />
          )}
        </SetActions>
      )}
      <SortableCards
        cards={items.map((_, i) => cardOf(t, set, first + i, { edit, erase, isUnasked }))}
        first={first}
        onMove={move}
      />
      {edited >= 0 && <EntryDialog set={set} index={edited} onClose={() => edit(undefined)} />}
      <Pager {...place} onGoTo={(number) => setsPage.step({ offset: number })} />
    </>
  );
}
