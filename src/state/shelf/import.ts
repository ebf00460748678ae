import type { Arrival } from '../../core/class/register';
import type { SchoolClass } from '../../core/class/school-class';
import { catching } from '../../core/problem';
import type { PositionSet } from '../../core/sets/entry';
import { isEntry, textOfItem, type SetItem } from '../../core/sets/exhibit';
import { createSets } from './actions';
import { putIn } from './bin';
import { checkRoomFor } from './classes';
import { file, withPositions, type Received } from './receive';
import type { SavedSet } from './records';
import { changeShelf, useShelf } from './store';

const wholeOf = ({ name, entries }: PositionSet<SetItem>): string =>
  JSON.stringify([name, entries.map(textOfItem)]);

interface Taken {
  readonly made: readonly SavedSet[];
  /** Sets that are here already, with the same name and positions, are not made again. */
  readonly known: readonly SavedSet[];
  readonly received: Received;
}

/** Sets and results are stored together or not at all. It ends when storage has answered. */
export async function importAll(
  sets: readonly PositionSet<SetItem>[],
  arrivals: readonly Arrival[] = [],
  classes: readonly SchoolClass[] = [],
): Promise<Taken> {
  // A code may name positions of a set that comes with it.
  const handIns = await withPositions(
    arrivals,
    sets.flatMap(({ entries }) => entries.filter(isEntry)),
  );
  const unmatched = new Map<string, SavedSet[]>();
  for (const set of useShelf.getState().sets) {
    const content = wholeOf(set);
    unmatched.set(content, [...(unmatched.get(content) ?? []), set]);
  }
  const twins = sets.map((set) => unmatched.get(wholeOf(set))?.shift());
  // Nothing is awaited between these, so they share a transaction.
  const { sets: made, saving } = createSets(sets.filter((_, i) => !twins[i]));
  const isNew = ({ id }: SchoolClass): boolean =>
    !useShelf.getState().classes.some((own) => own.id === id);
  const { problem } = catching(() => checkRoomFor(classes.filter(isNew).length));
  const taken = problem ? classes.filter((own) => !isNew(own)) : classes;
  if (taken.length > 0)
    void changeShelf({
      touches: taken.map(({ id }) => id),
      apply: (contents) => putIn(contents, { classes: taken, results: [] }),
    });
  const [received] = await Promise.all([
    file([...handIns, ...(problem ? [{ problem }] : [])]),
    saving,
  ]);
  return { made, known: twins.filter((twin) => twin !== undefined), received };
}
