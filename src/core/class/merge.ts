import { exerciseKey, type Entry } from '../sets/entry';
import { fingerprint } from '../tasks/random';
import type { Register, Sheet } from './register';

/** Hundreds of hand-ins are merged one after another, and each asks for the same keys. */
function remembering<Item extends object>(make: (item: Item) => string): (item: Item) => string {
  const made = new WeakMap<Item, string>();
  return (item) => made.get(item) ?? made.set(item, make(item)).get(item)!;
}

const keyOf = remembering<Entry>(exerciseKey);

/** A name for each position. One that stands twice in a set is two. */
function columnsOf(entries: readonly Entry[]): string[] {
  const seen = new Map<string, number>();
  return entries
    .map(keyOf)
    .map((key) => `${key} ${seen.set(key, (seen.get(key) ?? 0) + 1).get(key)}`);
}

/** Whether a table has every position of a hand-in. */
export function covers(table: Register, { entries }: Register): boolean {
  const own = new Set(columnsOf(table.entries));
  return columnsOf(entries).every((column) => own.has(column));
}

/** For a set that came without an id. */
export const idOfContent = ({ name, entries }: Register): string =>
  fingerprint([name, ...entries.map(keyOf)].join());

export const givenIn = ({ given, steps }: Sheet): readonly number[] =>
  given ?? steps.map((_, i) => i);

/** Every step of both, in the order of time. Who it is stays as the first has it, which the teacher may have set. */
export function joinSheets(a: Sheet, b: Sheet): Sheet {
  const [first, second] = b.at < a.at ? [b, a] : [a, b];
  return {
    ...a,
    at: second.at,
    given: givenIn(second),
    steps: Array.from({ length: Math.max(a.steps.length, b.steps.length) }, (_, i) => [
      ...new Set([...(first.steps[i] ?? []), ...(second.steps[i] ?? [])]),
    ]),
  };
}

/** One column a position, with every step of both. Adding twice changes nothing. */
export function merged<Kept extends Register>(kept: Kept, added: Register): Kept {
  const [own, theirs] = [columnsOf(kept.entries), columnsOf(added.entries)];
  const columns = [...new Set([...own, ...theirs])];
  const places = new Map(theirs.map((column, i) => [column, i]));
  const entries = columns.map((column, i) => {
    const other = added.entries[places.get(column) ?? -1];
    // Released records left out the result, which says whose side the pupil has.
    return other?.tags && !kept.entries[i]?.tags ? other : (kept.entries[i] ?? other!);
  });
  const moved = theirs.map((column) => columns.indexOf(column));
  const sheets = new Map(kept.pupils.map((sheet) => [sheet.id, sheet]));
  for (const sheet of added.pupils) {
    const placed = {
      ...sheet,
      steps: columns.map((column) => sheet.steps[places.get(column) ?? -1] ?? []),
      given: givenIn(sheet).flatMap((i) => moved[i] ?? []),
    };
    const known = sheets.get(sheet.id);
    sheets.set(sheet.id, known ? joinSheets(known, placed) : placed);
  }
  return { ...kept, entries, pupils: [...sheets.values()], roll: kept.roll || added.roll };
}
