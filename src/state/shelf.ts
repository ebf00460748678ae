import { openDB, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { create } from 'zustand';
import { catching } from '../core/problem';
import type { Entry } from '../core/sets/entry';
import { FORMAT_VERSION, parseSet, type SetRecord } from '../core/sets/format';

export interface SavedEntry extends Entry {
  readonly id: string;
}

export interface SavedSet extends SetRecord {
  readonly id: string;
  /** Sets are listed by this, smallest first. */
  readonly order: number;
  readonly entries: readonly SavedEntry[];
}

interface Shelf {
  readonly isLoaded: boolean;
  readonly sets: readonly SavedSet[];
  /** Damaged records and those of a newer version. They are never changed, and go into exports. */
  readonly unreadable: readonly unknown[];
  /** Storage is full or blocked, so some changes will not outlive the page. */
  readonly isVolatile: boolean;
}

export const useShelf = create<Shelf>(() => ({
  isLoaded: false,
  sets: [],
  unreadable: [],
  isVolatile: false,
}));

const STORE = 'sets';
const SHELVED = v.object({
  version: v.literal(FORMAT_VERSION),
  id: v.string(),
  order: v.number(),
  entries: v.array(v.object({ id: v.string() })),
});

const isSavedSet = (record: unknown): record is SavedSet => v.is(SHELVED, record);

/** Reading every position takes time, so it is done once, when the shelf loads. */
const isReadable = (record: unknown): record is SavedSet =>
  isSavedSet(record) && !catching(() => parseSet(record)).problem;

let database: Promise<IDBPDatabase> | undefined;

/** Opened at whatever version it has, so that a newer Dama's database still opens. */
const open = async (): Promise<IDBPDatabase> =>
  (database ??= openDB('dama', undefined, {
    upgrade: (db) => void db.createObjectStore(STORE, { keyPath: 'id' }),
    blocking: () => {
      void database?.then((db) => db.close());
      database = undefined;
    },
  }));

/** Changes that storage refused, by the set's id. `undefined` is a deletion. */
const unsaved = new Map<string, SavedSet | undefined>();
const otherTabs = new BroadcastChannel('dama-shelf');

function show(stored: readonly SavedSet[], change: Partial<Shelf> = {}): void {
  const sets = [
    ...stored.filter(({ id }) => !unsaved.has(id)),
    ...[...unsaved.values()].filter((set) => set !== undefined),
  ];
  useShelf.setState({
    sets: sets.sort((a, b) => a.order - b.order),
    isVolatile: unsaved.size > 0,
    ...change,
  });
}

async function load(): Promise<void> {
  try {
    const records: unknown[] = await (await open()).getAll(STORE);
    const readable = new Set<unknown>(records.filter(isReadable));
    const stored = records.filter((record): record is SavedSet => readable.has(record));
    show(stored, { isLoaded: true, unreadable: records.filter((record) => !readable.has(record)) });
  } catch {
    show(useShelf.getState().sets, { isLoaded: true, isVolatile: true });
  }
}

type Change = (set: SavedSet | undefined) => SavedSet | undefined;

/** Reads and writes in one transaction, so that a change applies to what another tab just saved. */
async function write(id: string, change: Change): Promise<SavedSet | undefined> {
  const { store, done } = (await open()).transaction(STORE, 'readwrite');
  const writing = async (): Promise<SavedSet | undefined> => {
    const record: unknown = await store.get(id);
    if (record !== undefined && !isSavedSet(record))
      throw new Error('The record is not ours to change.');
    const changed = change(unsaved.has(id) ? unsaved.get(id) : record);
    await (changed ? store.put(changed) : store.delete(id));
    return changed;
  };
  const [changed] = await Promise.all([writing(), done]);
  return changed;
}

let queue = load();
otherTabs.addEventListener('message', () => void (queue = queue.then(load)));

/** Creates, changes or deletes one set. It says whether storage took the change. */
export function changeSet(id: string, change: Change): Promise<boolean> {
  const changing = queue.then(async () => {
    const { sets } = useShelf.getState();
    const others = sets.filter((set) => set.id !== id);
    try {
      const changed = await write(id, change);
      unsaved.delete(id);
      show(changed ? [...others, changed] : others);
      otherTabs.postMessage(id);
      return true;
    } catch {
      unsaved.set(id, change(sets.find((set) => set.id === id)));
      show(others);
      return false;
    }
  });
  queue = changing.then(() => undefined);
  return changing;
}
