import type { PositionSet } from '../sets/entry';
import { exerciseKey } from '../sets/exercise';
import { isEntry, textOfItem, type SetItem } from '../sets/exhibit';
import { makeSet } from '../sets/format';
import { digest } from '../tasks/random';
import { nextOrder, setsIn } from './commands/sets';
import type { SavedSet, SchoolRecord } from './records';
import { REVISIONS } from './released/classes';
import { keyFor, type School } from './school';
import { setIdIn } from './source';

/** Sets from a link, from plain text or from a released file have no id, and must not be made twice. */

type Unsaved = PositionSet<SetItem>;

const wholeOf = ({ name, entries }: Unsaved): string =>
  JSON.stringify([name, entries.map(textOfItem)]);

const keysOf = ({ entries }: Unsaved): string[] =>
  entries.map((item) => (isEntry(item) ? exerciseKey(item) : item.hash));

const outlineOf = (set: Unsaved): string => JSON.stringify([set.name, keysOf(set)]);

/** Gives each saved set once, by a text that it shares with another. */
function matcher(
  saved: readonly SavedSet[],
  textOf: (set: Unsaved) => string,
): (set: Unsaved) => SavedSet | undefined {
  const left = new Map<string, SavedSet[]>();
  for (const set of saved) left.set(textOf(set), [...(left.get(textOf(set)) ?? []), set]);
  return (set) => left.get(textOf(set))?.shift();
}

/** A released backup kept a set's id only in the results of that set. */
function idsInResults(records: readonly SchoolRecord[]): (set: Unsaved) => string | undefined {
  let tables = records.flatMap((record) => {
    const id = record.kind === 'assignment' && setIdIn(record.source);
    return id ? { id, name: record.name, keys: keysOf(record) } : [];
  });
  return (set) => {
    const keys = new Set(keysOf(set));
    const near = tables.filter((table) => table.keys.some((key) => keys.has(key)));
    const { id } =
      near.find(({ name }) => name === set.name) ??
      near.find(
        (table) => table.keys.length === keys.size && table.keys.every((key) => keys.has(key)),
      ) ??
      {};
    tables = tables.filter((table) => table.id !== id);
    return id;
  };
}

export interface ImportedSets {
  readonly records: readonly SavedSet[];
  /** For each set that came, the saved one that stands for it. */
  readonly ids: readonly string[];
  /** How many were here already, and how many of those with other words. The latter go to the bin. */
  readonly known: number;
  readonly reworded: number;
}

export function importedSets(
  school: School,
  sets: readonly (Unsaved | SavedSet)[],
  others: readonly SchoolRecord[],
  now: number,
): ImportedSets {
  const names = new Set(sets.map(({ name }) => name));
  const namesakes = setsIn(school).filter(({ name }) => names.has(name));
  const [twinOf, idOf] = [matcher(namesakes, wholeOf), idsInResults(others)];
  const twins = sets.map((set) => ('kind' in set ? undefined : twinOf(set)));
  const cousinOf = matcher(
    namesakes.filter((set) => !twins.includes(set)),
    outlineOf,
  );
  const first = nextOrder(school, now);
  const [records, ids]: [SavedSet[], string[]] = [[], []];
  let [known, reworded] = [0, 0];
  for (const [i, set] of sets.entries()) {
    if ('kind' in set) {
      known += Number(school.get(keyFor('set', set.id))?.revision === set.revision);
      records.push(set);
      ids.push(set.id);
      continue;
    }
    const cousin = twins[i] ? undefined : cousinOf(set);
    const here = twins[i] ?? cousin;
    const id = (!here && idOf(set)) || digest(`${now} ${i} ${wholeOf(set)}`);
    const entries = makeSet(set).entries.map((entry, at) => ({ ...entry, id: `${id}${at}` }));
    const record: SavedSet = {
      kind: 'set',
      id,
      revision: REVISIONS.backup,
      name: set.name,
      order: first + i,
      entries,
    };
    if (!twins[i]) records.push(cousin ? { ...record, deletedAt: now } : record);
    ids.push(here?.id ?? id);
    known += Number(!!here);
    reworded += Number(!!cousin);
  }
  return { records, ids, known, reworded };
}
