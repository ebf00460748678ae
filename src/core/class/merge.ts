import { exerciseKey, type Entry } from '../sets/entry';
import { nameKey } from './names';
import type { Pupil, Register } from './register';

/** Hundreds of hand-ins are merged one after another, and each asks for the same keys. */
function remembering<Item extends object>(make: (item: Item) => string): (item: Item) => string {
  const made = new WeakMap<Item, string>();
  return (item) => made.get(item) ?? made.set(item, make(item)).get(item)!;
}

const keyOf = remembering<Entry>(exerciseKey);
const nameOf = remembering<Pupil>(({ name }) => nameKey(name));

/** Pupils may hold a set from before and after the teacher changed or renamed it. */
export function isSameSet(a: Register, b: Register): boolean {
  const own = new Set(a.entries.map(keyOf));
  const shared = b.entries.filter((entry) => own.has(keyOf(entry))).length;
  return a.name === b.name ? shared > 0 : 2 * shared > Math.max(a.entries.length, b.entries.length);
}

function mergePupil(a: Pupil, b: Pupil): Pupil {
  const [first, second] = b.at < a.at ? [b, a] : [a, b];
  return {
    name: a.name,
    at: second.at,
    steps: Array.from({ length: Math.max(a.steps.length, b.steps.length) }, (_, i) => [
      ...new Set([...(first.steps[i] ?? []), ...(second.steps[i] ?? [])]),
    ]),
  };
}

/** One row a pupil and one column a position, with every step of both. Adding twice changes nothing. */
export function merged<Kept extends Register>(kept: Kept, added: Register): Kept {
  const entries = [
    ...new Map(
      // Released records left out the result, which says whose side the pupil has.
      [
        ...kept.entries,
        ...added.entries,
        ...kept.entries,
        ...[...added.entries, ...kept.entries].filter(({ tags }) => tags),
      ].map((entry) => [keyOf(entry), entry]),
    ).values(),
  ];
  const places = new Map(added.entries.map((entry, i) => [keyOf(entry), i]));
  const pupils = new Map(kept.pupils.map((pupil) => [nameOf(pupil), pupil]));
  for (const pupil of added.pupils) {
    const steps = entries.map((entry) => pupil.steps[places.get(keyOf(entry)) ?? -1] ?? []);
    const known = pupils.get(nameOf(pupil));
    pupils.set(nameOf(pupil), known ? mergePupil(known, { ...pupil, steps }) : { ...pupil, steps });
  }
  return { ...kept, entries, pupils: [...pupils.values()], roll: kept.roll || added.roll };
}
