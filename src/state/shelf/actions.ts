import type { Entry, PositionSet } from '../../core/sets/entry';
import type { SetItem } from '../../core/sets/exhibit';
import { makeSet } from '../../core/sets/format';
import { newId } from '../ids';
import type { SavedEntry, SavedSet } from './records';
import { changeShelf, useShelf } from './store';

const withIds = (entries: readonly SetItem[]): SavedEntry[] =>
  entries.map((entry) => ({ ...entry, id: newId() }));

function changeSet(id: string, change: (set: SavedSet) => Partial<SavedSet>): Promise<boolean> {
  return changeShelf({
    touches: [id],
    apply({ sets }) {
      const set = sets.get(id);
      if (set) sets.set(id, { ...set, ...change(set) });
    },
  });
}

/** A change that is on screen already, with what it made. `saving` says whether storage took it. */
export interface Made {
  readonly sets: readonly SavedSet[];
  readonly saving: Promise<boolean>;
}

/** All of them or none. */
export function createSets(sets: readonly PositionSet<SetItem>[]): Made {
  const first = Math.max(Date.now(), (useShelf.getState().sets.at(-1)?.order ?? 0) + 1);
  const made = sets.map((set, i): SavedSet => {
    const { version, name, entries } = makeSet(set);
    return { version, name, id: newId(), order: first + i, entries: withIds(entries) };
  });
  return {
    sets: made,
    saving: changeShelf({
      touches: [],
      apply: (contents) => made.forEach((set) => contents.sets.set(set.id, set)),
    }),
  };
}

export const renameSet = (id: string, name: string): Promise<boolean> =>
  changeSet(id, () => ({ name }));

/** The sets in between each take their neighbour's place. */
export function moveSet(from: number, to: number): Promise<boolean> {
  const all = useShelf.getState().sets.map(({ id }) => id);
  const ids = all
    .toSpliced(from, 1)
    .toSpliced(to, 0, all[from]!)
    .slice(Math.min(from, to), Math.max(from, to) + 1);
  return changeShelf({
    touches: ids,
    apply({ sets }) {
      const moved = ids.flatMap((id) => sets.get(id) ?? []);
      const orders = moved.map(({ order }) => order).toSorted((a, b) => a - b);
      moved.forEach((set, i) => sets.set(set.id, { ...set, order: orders[i]! }));
    },
  });
}

/** If another tab has deleted the set meanwhile, it comes back with just these. */
export function addEntries(known: SavedSet, entries: readonly SetItem[]): Made {
  const added = { ...known, entries: withIds(entries) };
  const saving = changeShelf({
    touches: [known.id],
    apply({ sets }) {
      const set = sets.get(known.id);
      sets.set(known.id, set ? { ...set, entries: [...set.entries, ...added.entries] } : added);
    },
  });
  return { sets: [added], saving };
}

/** `change` gets the entry as it is stored now, and gives only the fields to write. */
export const editEntry = (
  setId: string,
  id: string,
  change: (stored: SetItem) => Partial<Entry>,
): Promise<boolean> =>
  changeSet(setId, ({ entries }) => ({
    entries: entries.map((entry) => (entry.id === id ? { ...entry, ...change(entry) } : entry)),
  }));

export const moveEntry = (setId: string, id: string, offset: number): Promise<boolean> =>
  changeSet(setId, ({ entries }) => {
    const from = entries.findIndex((entry) => entry.id === id);
    return from < 0
      ? {}
      : {
          entries: entries
            .toSpliced(from, 1)
            .toSpliced(Math.max(0, from + offset), 0, entries[from]!),
        };
  });
