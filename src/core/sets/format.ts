import * as v from 'valibot';
import { parseGoal } from '../notation/goal';
import { catching, Refusal, refuse, type Problem } from '../problem';
import { parseEntry, type Entry, type PositionSet } from './entry';
import { latestVersion, migrate, type Fields, type Migration } from './migrate';

/** A change to the shape of a set adds a step here. Stored sets, set links and files all take them. */
const MIGRATIONS: readonly Migration[] = [
  // Version 2 lets an entry have moves, tags and a goal. One that has none stays as it is.
  (set) => set,
];

export const FORMAT_VERSION = latestVersion(MIGRATIONS);

const EntrySchema = v.object({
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
const SetSchema = v.object({ name: v.string(), entries: v.array(v.unknown()) });
const FileSchema = v.object({ sets: v.array(v.unknown()) });

export type SetRecord = PositionSet & { readonly version: number };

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
export const makeSet = ({ name, entries }: PositionSet): SetRecord => ({
  version: FORMAT_VERSION,
  name,
  entries: entries.map((entry) => v.parse(EntrySchema, entry)),
});

/** The positions of a set that can be read, and a problem for each of the others. */
export function salvageSet(record: unknown): { set: PositionSet; problems: Problem[] } {
  const { name, entries: records } = checkFields(SetSchema, migrate(record, MIGRATIONS));
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  for (const [i, own] of records.entries()) {
    const { problem: cause } = catching(() => {
      const entry = checkFields(EntrySchema, own);
      parseGoal(entry.goal, parseEntry(entry).position);
      entries.push(entry);
    });
    if (cause) problems.push({ ...cause, within: { set: name, entry: i + 1 } });
  }
  return { set: { name, entries }, problems };
}

/** Refuses a record unless every position in it can be read. */
export function parseSet(record: unknown): PositionSet {
  const { set, problems } = salvageSet(record);
  return problems[0] ? refuse(problems[0]) : set;
}

/** `records` may hold sets that this version cannot read. They are written as they are. */
export const makeSetsFile = (
  records: readonly unknown[],
  results: readonly unknown[] = [],
): string =>
  `${JSON.stringify({ format: 'dama', version: FORMAT_VERSION, sets: records, ...(results.length > 0 && { results }) }, undefined, 1)}\n`;

/** The records of an exported file, each with a version of its own. */
export function recordsOf(file: Fields): unknown[] {
  if (Number(file.version) > FORMAT_VERSION) throw new Refusal('newer-version');
  return checkFields(FileSchema, file).sets;
}
