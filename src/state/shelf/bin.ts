import { merged } from '../../core/class/merge';
import { joinClasses } from '../../core/class/school-class';
import type { Entry } from '../../core/sets/entry';
import { isEntry, textOfItem } from '../../core/sets/exhibit';
import { reportFailure } from '../messages/failures';
import { newId } from '../ids';
import { dismissTopic } from '../messages/notices';
import { JUDGED, withDatabase } from '../storage/database';
import type { LostPositions, LostResults, SavedEntry, SavedSet } from './records';
import { changeShelf, useShelf, type Contents } from './store';

/** Whatever destroys saved work goes through here, and leaves it in the bin. */

export const BIN_SIZE = 100;

/** `binId` names what was lost, for `restore`. */
export interface Loss {
  readonly binId: string;
  readonly saving: Promise<boolean>;
}

type Lost = LostPositions | LostResults;

export function losing(
  touches: readonly string[],
  destroy: (contents: Contents) => Lost | undefined,
): Loss {
  const [binId, at] = [newId(), Date.now()];
  const oldest = useShelf.getState().bin.slice(BIN_SIZE - 1);
  const saving = changeShelf({
    touches,
    apply(contents) {
      const lost = destroy(contents);
      if (!lost) return;
      for (const { id } of oldest) contents.bin.delete(id);
      contents.bin.set(binId, { id: binId, at, ...lost });
    },
  });
  return { binId, saving };
}

export const deleteSet = (id: string): Loss =>
  losing([id], ({ sets }) => {
    const set = sets.get(id);
    sets.delete(id);
    return set && { loss: 'set', set, index: 0 };
  });

function exchange(
  { sets }: Contents,
  setId: string,
  id: string,
  replacement?: (stored: SavedEntry) => SavedEntry,
): Lost | undefined {
  const set = sets.get(setId);
  const index = set?.entries.findIndex((entry) => entry.id === id) ?? -1;
  const entry = set?.entries[index];
  if (!set || !entry) return undefined;
  const successor = replacement?.(entry);
  if (successor && textOfItem(successor) === textOfItem(entry)) return undefined;
  sets.set(setId, {
    ...set,
    entries: successor ? set.entries.with(index, successor) : set.entries.toSpliced(index, 1),
  });
  return { loss: successor ? 'replaced' : 'position', set: { ...set, entries: [entry] }, index };
}

export const deleteEntry = (setId: string, id: string): Loss =>
  losing([setId], (contents) => exchange(contents, setId, id));

/** Puts back the entries that are missing from a set, and the set too if that is. */
function putBack({ sets }: Contents, known: SavedSet, index: number): void {
  const set = sets.get(known.id) ?? { ...known, entries: [] };
  const present = new Set(set.entries.map(({ id }) => id));
  const missing = known.entries.filter(({ id }) => !present.has(id));
  sets.set(set.id, {
    ...set,
    entries: [...set.entries.slice(0, index), ...missing, ...set.entries.slice(index)],
  });
}

/** `change` gets the entry as it is stored now. One that another tab has just deleted comes back. */
export const replaceEntry = (
  known: SavedSet,
  entry: SavedEntry,
  change: (stored: Entry) => Partial<Entry>,
): Loss =>
  losing([known.id], (contents) => {
    putBack(contents, { ...known, entries: [entry] }, known.entries.indexOf(entry));
    return exchange(contents, known.id, entry.id, (stored) =>
      isEntry(stored) ? { ...stored, ...change(stored) } : stored,
    );
  });

/** Adds classes and results to those that have their ids. */
export function putIn(
  contents: Contents,
  { classes, results }: Pick<LostResults, 'classes' | 'results'>,
): void {
  for (const own of classes)
    contents.classes.set(own.id, joinClasses(contents.classes.get(own.id) ?? own, own));
  for (const own of results)
    contents.results.set(
      own.id,
      merged(contents.results.get(own.id) ?? { ...own, entries: [], pupils: [] }, own),
    );
}

/** Bringing back a position that was written over puts its successor in the bin. */
export function restore(binId: string): void {
  const known = useShelf.getState().bin.find(({ id }) => id === binId);
  dismissTopic(binId);
  if (!known) return;
  const records = known.loss === 'results' ? [...known.classes, ...known.results] : [known.set];
  losing([binId, ...records.map(({ id }) => id)], (contents) => {
    const binned = contents.bin.get(binId);
    if (!binned) return undefined;
    contents.bin.delete(binId);
    if (binned.loss === 'results') {
      putIn(contents, binned);
      return undefined;
    }
    putBack(contents, binned.set, binned.index);
    const [entry] = binned.set.entries;
    return binned.loss === 'replaced' && entry
      ? exchange(contents, binned.set.id, entry.id, () => entry)
      : undefined;
  });
}

/** For good, and with it the kept marks, which hold pupils' moves. Those of living results are made again. */
export function emptyBin(): void {
  const ids = useShelf.getState().bin.map(({ id }) => id);
  for (const id of ids) dismissTopic(id);
  void changeShelf({ touches: ids, apply: ({ bin }) => ids.forEach((id) => bin.delete(id)) });
  withDatabase((database) => database.clear(JUDGED)).catch(() => reportFailure('unsaved'));
}
