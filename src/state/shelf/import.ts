import type { Arrival } from '../../core/class/register';
import type { PositionSet } from '../../core/sets/entry';
import { textOfItem, type SetItem } from '../../core/sets/exhibit';
import { createSets } from './actions';
import type { SavedSet } from './records';
import { receiveNow, type Received } from './results';
import { shelfLoaded, useShelf } from './store';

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
): Promise<Taken> {
  await shelfLoaded;
  const unmatched = new Map<string, SavedSet[]>();
  for (const set of useShelf.getState().sets) {
    const content = wholeOf(set);
    unmatched.set(content, [...(unmatched.get(content) ?? []), set]);
  }
  const twins = sets.map((set) => unmatched.get(wholeOf(set))?.shift());
  // Nothing is awaited between these two, so they share a transaction.
  const { sets: made, saving } = createSets(sets.filter((_, i) => !twins[i]));
  const [received] = await Promise.all([receiveNow(arrivals), saving]);
  return { made, known: twins.filter((twin) => twin !== undefined), received };
}
