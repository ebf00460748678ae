import type { Entry, PositionSet } from '../core/sets/entry';
import { makeSet } from '../core/sets/format';
import { changeSet, useShelf, type SavedEntry, type SavedSet } from './shelf';

/** `randomUUID` is missing on plain HTTP, which a school's own server may well use. */
const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');

const withIds = (entries: readonly Entry[]): SavedEntry[] =>
  entries.map((entry) => ({ ...entry, id: newId() }));

const changeEntries = (
  id: string,
  change: (entries: readonly SavedEntry[]) => readonly SavedEntry[],
): Promise<boolean> => changeSet(id, (set) => set && { ...set, entries: change(set.entries) });

/** Gives the new set's id. */
export async function createSet(set: PositionSet): Promise<string> {
  const id = newId();
  await changeSet(id, () => {
    const order = Math.max(Date.now(), ...useShelf.getState().sets.map((other) => other.order + 1));
    return { ...makeSet(set), id, order, entries: withIds(set.entries) };
  });
  return id;
}

export const renameSet = (id: string, name: string): Promise<boolean> =>
  changeSet(id, (set) => set && { ...set, name });

export async function swapSets(a: SavedSet, b: SavedSet): Promise<void> {
  await Promise.all([
    changeSet(a.id, (set) => set && { ...set, order: b.order }),
    changeSet(b.id, (set) => set && { ...set, order: a.order }),
  ]);
}

/** Gives the way to undo it. */
export async function deleteSet(id: string): Promise<() => void> {
  let deleted: SavedSet | undefined;
  await changeSet(id, (set) => void (deleted = set));
  return () => void changeSet(id, (set) => set ?? deleted);
}

/** If another tab has deleted the set meanwhile, it comes back with just these. */
export const addEntries = (known: SavedSet, entries: readonly Entry[]): Promise<boolean> =>
  changeSet(known.id, (set) => ({
    ...(set ?? known),
    entries: [...(set?.entries ?? []), ...withIds(entries)],
  }));

export const editEntry = (setId: string, id: string, change: Partial<Entry>): Promise<boolean> =>
  changeEntries(setId, (entries) =>
    entries.map((entry) => (entry.id === id ? { ...entry, ...change } : entry)),
  );

export const moveEntry = (setId: string, id: string, offset: number): Promise<boolean> =>
  changeEntries(setId, (entries) => {
    const from = entries.findIndex((entry) => entry.id === id);
    return from < 0
      ? entries
      : entries.toSpliced(from, 1).toSpliced(Math.max(0, from + offset), 0, entries[from]!);
  });

/** Gives the way to undo it. */
export async function deleteEntry(set: SavedSet, entry: SavedEntry): Promise<() => void> {
  const without = (entries: readonly SavedEntry[]): SavedEntry[] =>
    entries.filter(({ id }) => id !== entry.id);
  await changeEntries(set.id, without);
  return () =>
    void changeEntries(set.id, (entries) =>
      without(entries).toSpliced(set.entries.indexOf(entry), 0, entry),
    );
}
