import type { IDBPDatabase } from 'idb';
import { create } from 'zustand';
import type { SavedRegister } from '../../core/class/register';
import type { SchoolClass } from '../../core/class/school-class';
import { isFields } from '../../core/sets/migrate';
import { reportFailure } from '../messages/failures';
import { changeSettings, useSettings } from '../storage/settings';
import { STORES, withDatabase, type StoreName } from '../storage/database';
import {
  parseBinned,
  parseSavedClass,
  parseSavedRegister,
  parseSavedSet,
  type Binned,
  type SavedSet,
} from './records';

/** The sets, the bin, the classes and their results, by id. A change replaces records, and never alters one. */
export interface Contents {
  readonly sets: Map<string, SavedSet>;
  readonly bin: Map<string, Binned>;
  readonly results: Map<string, SavedRegister>;
  readonly classes: Map<string, SchoolClass>;
}

export interface Change {
  /** The records that are read afresh before it applies, since another tab may have changed them. */
  readonly touches: readonly string[];
  /** It runs for the screen and again for storage, so it must be pure. */
  readonly apply: (contents: Contents) => void;
}

interface Shelf {
  readonly isLoaded: boolean;
  readonly sets: readonly SavedSet[];
  /** The latest first. */
  readonly bin: readonly Binned[];
  readonly results: readonly SavedRegister[];
  /** By name. */
  readonly classes: readonly SchoolClass[];
  /** Damaged records and those of a newer version. They are never changed, and go into exports. */
  readonly unreadable: readonly unknown[];
  readonly unreadableResults: readonly unknown[];
  readonly unreadableClasses: readonly unknown[];
  /** Storage is full or blocked, so some changes will not outlive the page. */
  readonly isVolatile: boolean;
}

export const useShelf = create<Shelf>(() => ({
  isLoaded: false,
  sets: [],
  bin: [],
  results: [],
  unreadable: [],
  unreadableResults: [],
  classes: [],
  unreadableClasses: [],
  isVolatile: false,
}));

let stored: Contents = { sets: new Map(), bin: new Map(), results: new Map(), classes: new Map() };
/** Changes that are on screen but not yet in storage. Those that it refused are tried again with the next. */
const pending: Change[] = [];
const otherTabs = new BroadcastChannel('dama-shelf');

function applied({ sets, bin, results, classes }: Contents, changes: readonly Change[]): Contents {
  const contents = {
    sets: new Map(sets),
    bin: new Map(bin),
    results: new Map(results),
    classes: new Map(classes),
  };
  for (const { apply } of changes) apply(contents);
  return contents;
}

const askBeforeLeaving = (event: Event): void => event.preventDefault();

function show(change: Partial<Shelf> = {}): void {
  const { sets, bin, results, classes } = applied(stored, pending);
  if (pending.length > 0) addEventListener('beforeunload', askBeforeLeaving);
  else removeEventListener('beforeunload', askBeforeLeaving);
  useShelf.setState({
    sets: [...sets.values()].sort((a, b) => a.order - b.order),
    bin: [...bin.values()].sort((a, b) => b.at - a.at),
    results: [...results.values()],
    classes: [...classes.values()].sort((a, b) =>
      a.name.localeCompare(b.name, undefined, { numeric: true }),
    ),
    ...change,
  });
}

/** Reading every position takes time, so a record that has not changed is not read again. */
function parsed<Item>(
  record: unknown,
  known: ReadonlyMap<string, Item>,
  parse: (record: unknown) => Item | undefined,
): Item | undefined {
  const before = isFields(record) ? known.get(String(record.id)) : undefined;
  return before && JSON.stringify(before) === JSON.stringify(record) ? before : parse(record);
}

const byId = <Item extends { id: string }>(
  items: readonly (Item | undefined)[],
): Map<string, Item> => new Map(items.flatMap((item) => (item ? [[item.id, item]] : [])));

async function load(): Promise<void> {
  try {
    const [sets, bin, results, classes]: unknown[][] = await withDatabase((database) =>
      Promise.all(STORES.map((store) => database.getAll(store))),
    );
    const readable = sets!.map((record) => parsed(record, stored.sets, parseSavedSet));
    const binned = bin!.map((record) => parsed(record, stored.bin, parseBinned));
    const registers = results!.map((record) => parsed(record, stored.results, parseSavedRegister));
    const known = classes!.map((record) => parsed(record, stored.classes, parseSavedClass));
    stored = {
      sets: byId(readable),
      bin: byId(binned),
      results: byId(registers),
      classes: byId(known),
    };
    show({
      isLoaded: true,
      unreadable: sets!.filter((_, i) => !readable[i]),
      unreadableClasses: classes!.filter((_, i) => !known[i]),
      unreadableResults: results!.filter((_, i) => !registers[i]),
    });
  } catch {
    reportFailure('unsaved');
    show({ isLoaded: true, isVolatile: true });
  }
}

function refresh<Item>(
  items: Map<string, Item>,
  id: string,
  record: unknown,
  parse: (record: unknown) => Item | undefined,
): void {
  if (record === undefined) return void items.delete(id);
  const item = parsed(record, items, parse);
  if (!item) throw new Error('The record is not ours to change.');
  items.set(id, item);
}

/** One transaction reads and writes, so that all of it is kept or none, on top of what other tabs saved. */
async function write(database: IDBPDatabase, changes: readonly Change[]): Promise<Contents> {
  const transaction = database.transaction(STORES, 'readwrite');
  async function work(): Promise<Contents> {
    const before = applied(stored, []);
    for (const id of new Set(changes.flatMap(({ touches }) => touches))) {
      const read = (name: StoreName): Promise<unknown> => transaction.objectStore(name).get(id);
      refresh(before.sets, id, await read('sets'), parseSavedSet);
      refresh(before.bin, id, await read('bin'), parseBinned);
      refresh(before.results, id, await read('results'), parseSavedRegister);
      refresh(before.classes, id, await read('classes'), parseSavedClass);
    }
    const after = applied(before, changes);
    for (const name of STORES) {
      const store = transaction.objectStore(name);
      for (const id of new Set([...before[name].keys(), ...after[name].keys()])) {
        const record = after[name].get(id);
        // A request that fails ends the transaction, which is what is waited for.
        if (record !== before[name].get(id))
          (record ? store.put(record) : store.delete(id)).catch(() => undefined);
      }
    }
    return after;
  }
  const working = work().catch((error: unknown) => {
    transaction.abort();
    throw error;
  });
  const [after] = await Promise.all([working, transaction.done]);
  return after;
}

async function flush(): Promise<boolean> {
  const changes = [...pending];
  if (changes.length === 0) return true;
  try {
    stored = await withDatabase((database) => write(database, changes));
  } catch {
    if (!useShelf.getState().isVolatile) reportFailure('unsaved');
    show({ isVolatile: true });
    return false;
  }
  pending.splice(0, changes.length);
  show({ isVolatile: false });
  otherTabs.postMessage('changed');
  return true;
}

let queue: Promise<unknown> = load();
export const shelfLoaded = queue;
otherTabs.addEventListener('message', () => void (queue = queue.then(load)));

let hasAskedToPersist = false;

/** Shows a change at once, and says whether storage took it. Changes with no wait between them share a transaction. */
export function changeShelf(change: Change): Promise<boolean> {
  pending.push(change);
  show();
  // Without this, a browser that is short of room may clear the sets.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
  if (useSettings.getState().unexportedSince === 0) changeSettings({ unexportedSince: Date.now() });
  const flushing = queue.then(flush);
  queue = flushing;
  return flushing;
}
