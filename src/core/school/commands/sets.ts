import { edited, type EntryEdit } from '../../sets/edit';
import { textOfItem } from '../../sets/exhibit';
import { sortedBy } from '../../tasks/random';
import { BIN_SIZE, binned } from '../bin';
import { tombstoneOf } from '../join';
import type { FieldsOf, RecordOf, SavedItem, SavedSet, SchoolRecord } from '../records';
import { allLive, find, keyFor, nextRevision, revised, type School } from '../school';

export const setsIn = (school: School): SavedSet[] =>
  allLive(school, 'set').sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));

/** The place after the last set. */
export const nextOrder = (school: School, now: number): number =>
  Math.max(now, (setsIn(school).at(-1)?.order ?? 0) + 1);

/** Makes room in the bin for `count` more sets or positions. */
export function makeRoom(school: School, count: number, now: number): SchoolRecord[] {
  const own = binned(school).filter(({ kind }) => kind === 'set' || kind === 'clipping');
  return sortedBy(own, ({ deletedAt }) => -deletedAt!)
    .slice(Math.max(0, BIN_SIZE - count))
    .map((record) => tombstoneOf(record, nextRevision(record, now)));
}

interface Home {
  readonly id: string;
  /** For a set that another window has erased, and that comes back. */
  readonly name: string;
}

/** The set, out of the bin if need be, so that what is saved into it is never lost. */
function homeOf(school: School, { id, name }: Home, now: number): SavedSet {
  const revision = school.get(keyFor('set', id))?.revision ?? 0;
  const set = find(school, 'set', id) ?? {
    kind: 'set',
    id,
    revision,
    name,
    order: now,
    entries: [],
  };
  return { ...set, deletedAt: undefined };
}

const clippingOf = (
  id: string,
  set: SavedSet,
  index: number,
  wasReplaced: boolean,
  now: number,
): RecordOf<'clipping'> => ({
  kind: 'clipping',
  id,
  revision: nextRevision(undefined, now),
  deletedAt: now,
  set: set.id,
  setName: set.name,
  entry: set.entries[index]!,
  index,
  wasReplaced,
});

/** Writes over the entry that has its id, which goes to the bin as `clipping`. A missing one is put back. */
function put(
  set: SavedSet,
  entry: SavedItem,
  index: number,
  clipping: string,
  now: number,
): SchoolRecord[] {
  const at = set.entries.findIndex(({ id }) => id === entry.id);
  const entries = at < 0 ? set.entries.toSpliced(index, 0, entry) : set.entries.with(at, entry);
  const isLoss = at >= 0 && textOfItem(set.entries[at]!) !== textOfItem(entry);
  return [
    revised(set, { entries }, now),
    ...(isLoss ? [clippingOf(clipping, set, at, true, now)] : []),
  ];
}

/** Bringing back a position that was written over puts its successor in the bin. */
export function restoreClipping(
  school: School,
  clipping: RecordOf<'clipping'>,
  now: number,
): SchoolRecord[] {
  const { id, set, setName, entry, index } = clipping;
  const revision = nextRevision(clipping, now);
  const [home, successor] = put(
    homeOf(school, { id: set, name: setName }, now),
    entry,
    index,
    id,
    now,
  );
  return [home!, successor ? { ...successor, revision } : tombstoneOf(clipping, revision)];
}

/** Makes a set of one pupil's misses the teacher's own. */
export const adopted = ({ madeFor }: SavedSet): Partial<SavedSet> =>
  madeFor ? { madeFor: undefined, namedFor: madeFor } : {};

function changeSet(
  school: School,
  id: string,
  now: number,
  change: (set: SavedSet) => Partial<SavedSet>,
): SchoolRecord[] {
  const set = find(school, 'set', id);
  return set ? [revised(set, change(set), now)] : [];
}

interface Place {
  readonly set: string;
  readonly entry: string;
}

export const SET_COMMANDS = {
  'add-sets'(
    school: School,
    { sets }: { sets: Omit<FieldsOf<'set'>, 'order'>[] },
    now: number,
  ): SchoolRecord[] {
    const first = nextOrder(school, now);
    const revision = nextRevision(undefined, now);
    return sets.map((set, i) => ({ ...set, kind: 'set', revision, order: first + i }));
  },

  'rename-set': (
    school: School,
    { id, name }: { id: string; name: string },
    now: number,
  ): SchoolRecord[] =>
    changeSet(school, id, now, (set) => (name === set.name ? {} : { name, ...adopted(set) })),

  /** Only the one set changes, so that another device's edits to its neighbours are not overruled. */
  'move-set'(school: School, { id, to }: { id: string; to: number }, now: number): SchoolRecord[] {
    const orders = setsIn(school).flatMap((set) => (set.id === id ? [] : set.order));
    const [before = (orders[0] ?? 0) - 2, after = before + 2] = [orders[to - 1], orders[to]];
    return changeSet(school, id, now, () => ({ order: (before + after) / 2 }));
  },

  'add-entries'(
    school: School,
    { set, entries }: { set: Home; entries: SavedItem[] },
    now: number,
  ): SchoolRecord[] {
    const home = homeOf(school, set, now);
    return [revised(home, { entries: [...home.entries, ...entries] }, now)];
  },

  'edit-entry': (
    school: School,
    { set, entry, ...edit }: Place & EntryEdit,
    now: number,
  ): SchoolRecord[] =>
    changeSet(school, set, now, ({ entries }) => ({
      entries: entries.map((own) => (own.id === entry ? edited(own, edit) : own)),
    })),

  'move-entry': (
    school: School,
    { set, entry, by }: Place & { by: number },
    now: number,
  ): SchoolRecord[] =>
    changeSet(school, set, now, ({ entries }) => {
      const from = entries.findIndex(({ id }) => id === entry);
      if (from < 0) return {};
      return {
        entries: entries.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, entries[from]!),
      };
    }),

  'delete-entry'(
    school: School,
    { set: id, entry, clipping }: Place & { clipping: string },
    now: number,
  ): SchoolRecord[] {
    const set = find(school, 'set', id);
    const index = set?.entries.findIndex((own) => own.id === entry) ?? -1;
    if (!set || index < 0) return [];
    return [
      revised(set, { entries: set.entries.toSpliced(index, 1) }, now),
      clippingOf(clipping, set, index, false, now),
      ...makeRoom(school, 1, now),
    ];
  },

  /** `entry` is as the window knew it, for one that another window has just deleted. */
  'replace-entry'(
    school: School,
    {
      set,
      entry,
      index,
      clipping,
      ...edit
    }: { set: Home; entry: SavedItem; index: number; clipping: string } & EntryEdit,
    now: number,
  ): SchoolRecord[] {
    const home = homeOf(school, set, now);
    const stored = home.entries.find(({ id }) => id === entry.id) ?? entry;
    const changed = put(home, edited(stored, edit), index, clipping, now);
    return [...changed, ...makeRoom(school, changed.length - 1, now)];
  },
};
