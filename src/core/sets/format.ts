import * as v from 'valibot';
import { Refusal } from '../problem';
import { parseEntry, type Entry, type PositionSet } from './entry';

/** Of stored sets, set links and exported files. A change of shape needs a migration in `parseSet`. */
export const FORMAT_VERSION = 1;

const EntrySchema = v.object({
  title: v.string(),
  note: v.string(),
  rules: v.string(),
  size: v.number(),
  fen: v.string(),
  draw: v.string(),
});
const VersionSchema = v.object({ version: v.number() });
const SetSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  name: v.string(),
  entries: v.array(EntrySchema),
});
const FileSchema = v.object({ format: v.literal('dama'), sets: v.array(v.unknown()) });

export type SetRecord = PositionSet & { readonly version: number };

/** Whatever else a caller keeps on a set or its entries stays behind. */
export const makeSet = ({ name, entries }: PositionSet): SetRecord =>
  v.parse(SetSchema, { version: FORMAT_VERSION, name, entries });

function checkVersion(record: unknown): void {
  if (v.is(VersionSchema, record) && record.version > FORMAT_VERSION)
    throw new Refusal('newer-version');
}

/** Refuses a record unless every position in it can be read. */
export function parseSet(record: unknown): PositionSet {
  checkVersion(record);
  const { success, output } = v.safeParse(SetSchema, record);
  if (!success) throw new Refusal('bad-file');
  for (const entry of output.entries) parseEntry(entry);
  return { name: output.name, entries: output.entries };
}

/** `records` may hold sets that this version cannot read. They are written as they are. */
export const makeSetsFile = (records: readonly unknown[]): string =>
  `${JSON.stringify({ format: 'dama', version: FORMAT_VERSION, sets: records }, undefined, 1)}\n`;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('bad-file');
  }
}

/** The records of a file, each still to be given to `parseSet`. */
export function parseSetsFile(text: string): unknown[] {
  const file = parseJson(text);
  checkVersion(file);
  if (!v.is(FileSchema, file)) throw new Refusal('bad-file');
  return file.sets;
}

const ResultSchema = v.pick(EntrySchema, ['rules', 'size', 'fen']);

/** The position in a line that the command printed as JSON. */
export function parseResultLine(line: string): Entry {
  const result = parseJson(line);
  if (!v.is(ResultSchema, result)) throw new Refusal('bad-file');
  return { ...result, title: '', note: '', draw: '' };
}
