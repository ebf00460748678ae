import * as v from 'valibot';
import { MAX_SIZE } from '../board/square';
import { parseGoal } from '../notation/goal';
import { parseSquares } from '../notation/squares';
import { catching, parseWhole, Refusal, refuse, type Problem } from '../problem';
import { parseEntry, type PositionSet } from './entry';
import { isExhibit, screenOf, type SetItem } from './exhibit';
import { isFields, latestVersion, migrate, type Migration } from './migrate';

/** A change to the shape of a set adds a step here. Stored sets, set links and files all take them. */
const MIGRATIONS: readonly Migration[] = [
  // Version 2 lets an entry have moves, tags and a goal, and a set hold exhibits. One that has none stays as it is.
  (set) => set,
];

export const FORMAT_VERSION = latestVersion(MIGRATIONS);

export const EntrySchema = v.object({
  title: v.string(),
  note: v.string(),
  rules: v.string(),
  size: v.number(),
  fen: v.string(),
  draw: v.string(),
  moves: v.optional(v.string()),
  tags: v.optional(v.string()),
  goal: v.optional(v.string()),
});
export const ExhibitSchema = v.object({
  title: v.string(),
  note: v.string(),
  hash: v.string(),
  size: v.number(),
  squares: v.string(),
});
const SetSchema = v.object({ name: v.string(), entries: v.array(v.unknown()) });

export type VersionedSet = PositionSet<SetItem> & { readonly version: number };

/** Refuses a record by the name of its first bad field. */
export function checkFields<Value>(
  schema: v.GenericSchema<unknown, Value>,
  record: unknown,
): Value {
  const { success, output, issues } = v.safeParse(schema, record);
  if (!success)
    throw new Refusal('bad-file', { text: v.getDotPath(issues[0]) ?? JSON.stringify(record) });
  return output;
}

/** Whatever else a caller keeps on a set or its entries stays behind. */
export const makeSet = ({ name, entries }: PositionSet<SetItem>): VersionedSet => ({
  version: FORMAT_VERSION,
  name,
  entries: entries.map((entry) => v.parse(isExhibit(entry) ? ExhibitSchema : EntrySchema, entry)),
});

export function parseItem(record: unknown): SetItem {
  if (isFields(record) && 'hash' in record) {
    const exhibit = checkFields(ExhibitSchema, record);
    screenOf(exhibit);
    parseSquares(exhibit.squares, parseWhole(exhibit.size, 1, MAX_SIZE));
    return exhibit;
  }
  const entry = checkFields(EntrySchema, record);
  parseGoal(entry.goal, parseEntry(entry).position);
  return entry;
}

/** The positions of a set that can be read, and a problem for each of the others. */
export function salvageSet(record: unknown): { set: PositionSet<SetItem>; problems: Problem[] } {
  const { name, entries: records } = checkFields(SetSchema, migrate(record, MIGRATIONS));
  const entries: SetItem[] = [];
  const problems: Problem[] = [];
  for (const [i, own] of records.entries()) {
    const { problem: cause } = catching(() => entries.push(parseItem(own)));
    if (cause) problems.push({ ...cause, within: { set: name, entry: i + 1 } });
  }
  return { set: { name, entries }, problems };
}

/** Refuses a record unless every position in it can be read. */
export function parseSet(record: unknown): PositionSet<SetItem> {
  const { set, problems } = salvageSet(record);
  return problems[0] ? refuse(problems[0]) : set;
}
