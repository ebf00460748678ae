import { isSameSet, merged } from '../../core/class/merge';
import { nameKey } from '../../core/class/names';
import { checkLimits, resolved, type Arrival, type Register } from '../../core/class/register';
import { catching, type Problem } from '../../core/problem';
import { exerciseKey, formerKey, type Entry, type PositionSet } from '../../core/sets/entry';
import { isEntry, type SetItem } from '../../core/sets/exhibit';
import { newId, type SavedRegister } from './records';
import { changeShelf, shelfLoaded, useShelf } from './store';

/** The positions on this device by key. Those of saved sets come last, since they have their notes. */
export function knownPositions(): Map<string, Entry> {
  const { sets, results } = useShelf.getState();
  return new Map(
    [...results, ...sets].flatMap(({ entries }: PositionSet<SetItem>) =>
      entries
        .filter(isEntry)
        .flatMap((entry) =>
          [formerKey(entry), exerciseKey(entry)].map((key) => [key, entry] as const),
        ),
    ),
  );
}

const emptied = (register: Register, id: string): SavedRegister => ({
  ...register,
  id,
  entries: [],
  pupils: [],
});

function mergeIn(registers: readonly SavedRegister[]): Promise<boolean> {
  return changeShelf({
    touches: registers.map(({ id }) => id),
    apply({ results }) {
      for (const added of registers)
        results.set(added.id, merged(results.get(added.id) ?? emptied(added, added.id), added));
    },
  });
}

export interface Received {
  /** The register that the last of them went into. */
  readonly id: string | undefined;
  readonly names: readonly string[];
  readonly problems: readonly Problem[];
}

/** Each goes into the register of its set. One that cannot be taken does not hold up the rest. */
export const receive = (arrivals: readonly Arrival[]): Promise<Received> =>
  shelfLoaded.then(() => receiveNow(arrivals));

/** For a shelf that has loaded. The change is made before the first wait. */
export async function receiveNow(arrivals: readonly Arrival[]): Promise<Received> {
  if (arrivals.length === 0) return { id: undefined, names: [], problems: [] };
  // A class hands in the same positions, and reading them once is most of the work.
  const lists = new Map(arrivals.map(({ entries }) => [JSON.stringify(entries), entries]));
  const known = knownPositions();
  for (const entry of [...lists.values()].flat())
    if (typeof entry !== 'string')
      known.set(exerciseKey(entry), entry).set(formerKey(entry), entry);
  const read = new Map<string, readonly Entry[]>();
  function withPositions(arrival: Arrival): Register {
    const list = JSON.stringify(arrival.entries);
    if (!read.has(list)) read.set(list, resolved(arrival, known).entries);
    return { ...arrival, entries: read.get(list)! };
  }
  const registers = new Map(useShelf.getState().results.map((register) => [register.id, register]));
  const [ids, names]: [string[], string[]] = [[], []];
  const problems = arrivals.flatMap(
    (arrival) =>
      catching(() => {
        const added = withPositions(arrival);
        const home =
          [...registers.values()].find((own) => isSameSet(own, added)) ?? emptied(added, newId());
        const grown = merged(home, added);
        const unchanged = new Set(home.pupils);
        checkLimits(
          grown,
          grown.pupils.filter((pupil) => !unchanged.has(pupil)),
        );
        registers.set(grown.id, grown);
        ids.push(grown.id);
        names.push(...added.pupils.map(({ name }) => name));
      }).problem ?? [],
  );
  if (ids.length > 0) await mergeIn([...new Set(ids)].map((id) => registers.get(id)!));
  return { id: ids.at(-1), names, problems };
}

function changeRegister(id: string, change: (stored: Register) => Partial<Register>): void {
  void changeShelf({
    touches: [id],
    apply({ results }) {
      const stored = results.get(id);
      if (stored) results.set(id, { ...stored, ...change(stored) });
    },
  });
}

export const setRoll = (id: string, roll: string): void => changeRegister(id, () => ({ roll }));

/** Each of these gives the way to undo it. Pupils' work is not left in the bin: deleted means gone. */
export function deletePupil(id: string, name: string): () => void {
  const register = useShelf.getState().results.find((own) => own.id === id)!;
  const isOther = (pupil: { name: string }): boolean => nameKey(pupil.name) !== nameKey(name);
  changeRegister(id, ({ pupils }) => ({ pupils: pupils.filter(isOther) }));
  return () =>
    void mergeIn([{ ...register, pupils: register.pupils.filter((pupil) => !isOther(pupil)) }]);
}

export function deleteRegister(register: SavedRegister): () => void {
  void changeShelf({
    touches: [register.id],
    apply: ({ results }) => void results.delete(register.id),
  });
  return () => void mergeIn([register]);
}
