import { diagramOf } from '../../../core/board/diagram';
import type { Position } from '../../../core/board/position';
import { startingPosition } from '../../../core/rules/layout';
import { useSettings } from '../../../state/storage/settings';
import { Icon } from '../../../ui/controls/Icon';
import { useMemo, useState, type JSX } from 'react';
import { LONGEST_TITLE } from '../../../core/game/study';
import { parseGoal } from '../../../core/notation/goal';
import { diagramQuery, makeHash } from '../../../core/notation/link';
import { parseTags, playersOf } from '../../../core/pdn/tags';
import { parseEntry } from '../../../core/sets/entry';
import { isEntry, isExhibit, screenOf, type SetItem } from '../../../core/sets/exhibit';
import { hashOfEntry } from '../../../draughts/sets/entry-link';
import { FindShots } from '../../../draughts/sets/FindShots';
import { SetActions } from '../../../draughts/sets/SetActions';
import { useGoalCheck } from '../../../draughts/exercise/use-scores';
import { useT } from '../../../i18n/language';
import { describeResult } from '../../../i18n/results';
import { nameOfEntry, numberedTitle } from '../../../i18n/titles';
import type { Translate } from '../../../i18n/translate';
import { deleteWithUndo, offerUndo, restore } from '../../../saving/save-notices';
import type { SavedSet } from '../../../core/school/records';
import { keyFor, keyOf } from '../../../core/school/school';
import { newId } from '../../../state/ids';
import { dispatch } from '../../../state/school/store';
import { useGoalless } from '../../../state/storage/goalless';
import { exerciseKey } from '../../../core/sets/exercise';
import { useAction } from '../../../ui/actions/keys';
import { IconButton, IconLink, LinkButton } from '../../../ui/controls/Button';
import { Pager } from '../../../ui/controls/Pager';
import { pageOf } from '../../../ui/controls/paging';
import { TextField } from '../../../ui/controls/TextField';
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
  const goalless = useGoalless();
  const isUnasked = (item: SetItem): boolean =>
    isEntry(item) && goalless.includes(exerciseKey(item));

  const games = useMemo(() => set.entries.filter(isEntry), [set]);

  const usual = useSettings(({ rules }) => rules);
  const last = games.at(-1);
  const like = last ? parseEntry(last).position : startingPosition(usual);
  const blank: Position = { ...like, turn: 'white', pieces: new Map() };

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

  function erase(entry: string, name: string): void {
    const clipping = newId();
    void dispatch({ kind: 'delete-entry', set: set.id, entry, clipping });
    const keys = [keyFor('clipping', clipping)];
    const reverse = (): void => restore(keys);
    setReversals([...reversals, reverse]);
    offerUndo(t('sets.deleted', { name }), keys, () => forget(reverse));
  }

  function move(from: number, to: number): void {
    const shift = (by: number): void =>
      void dispatch({ kind: 'move-entry', set: set.id, entry: items[from]!.id, by });
    shift(to - from);
    setReversals([...reversals, () => shift(from - to)]);
  }

  function remove(): void {
    deleteWithUndo(t('sets.deleted', { name: set.name }), [keyOf(set)], () =>
      setsPage.step({ id: set.id }),
    );
    setsPage.step({ id: undefined, offset: 0n });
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
          onChange={(name) => void dispatch({ kind: 'rename-set', id: set.id, name })}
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
      <div className="row">
        <LinkButton
          href={makeHash('captures', { ...diagramQuery(diagramOf(blank)), into: set.id })}
        >
          <Icon name="plus" />
          {t('adding.add')}
        </LinkButton>
      </div>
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
