import * as v from 'valibot';
import { catching, Refusal, type Problem, type Result } from '../problem';
import { checkFields } from '../sets/format';
import { isFields, type Fields } from '../sets/migrate';
import { FILE_VERSION } from './backup';
import { parseDelivery, type Delivery } from './inbox';
import { parseRecord, type SavedSet, type SchoolRecord } from './records';
import { recordsOfClass, recordsOfTable, REVISIONS } from './released/classes';
import { parseReleased } from './released/hand-ins';

/** Reads the files that any release of Dama has exported. */

const list = v.optional(v.array(v.unknown()), []);

/** A file that could not be read is kept with the cause, so that its student is not forgotten. */
export const MarkingFileSchema = v.object({
  name: v.string(),
  text: v.string(),
  problem: v.fallback(
    v.optional(v.custom<Problem>((own) => isFields(own) && typeof own.kind === 'string')),
    undefined,
  ),
});

const FileSchema = v.object({
  sets: v.array(v.unknown()),
  records: list,
  handIns: list,
  marking: v.fallback(
    v.array(v.object({ ...MarkingFileSchema.entries, isTests: v.boolean() })),
    [],
  ),
  // Versions 1 and 2 had these.
  classes: list,
  results: list,
});

export type MarkedFile = v.InferOutput<typeof FileSchema>['marking'][number];

/** All that a file holds for a school, besides sets that have no id. */
export interface Archive {
  readonly records: readonly SchoolRecord[];
  readonly deliveries: readonly Delivery[];
  /** Students' files, from Marking. */
  readonly marking: readonly MarkedFile[];
}

const valuesOf = <Value>(results: readonly Result<Value>[]): Value[] =>
  results.flatMap(({ value }) => (value === undefined ? [] : [value]));

const isTable = (record: unknown): boolean => isFields(record) && record.id !== undefined;

/** What cannot be read is left out, with its cause. `sets` are still to be checked. */
export function parseFile(file: Fields): {
  sets: unknown[];
  archive: Archive;
  problems: Problem[];
} {
  if (Number(file.version) > FILE_VERSION) throw new Refusal('newer-version');
  const { sets, records, handIns, marking, classes, results } = checkFields(FileSchema, file);
  const read = [
    ...records.map((own) => catching(() => [parseRecord(own)])),
    ...classes.map((own) => catching(() => recordsOfClass(own, REVISIONS.backup))),
    ...results
      .filter(isTable)
      .map((own) => catching(() => recordsOfTable(parseReleased(own), REVISIONS.backup))),
  ];
  const deliveries = [...handIns, ...results.filter((own) => !isTable(own))].map((own) =>
    catching(() => parseDelivery(own)),
  );
  return {
    sets,
    archive: { records: valuesOf(read).flat(), deliveries: valuesOf(deliveries), marking },
    problems: [...read, ...deliveries].flatMap(({ problem }) => problem ?? []),
  };
}

/** The record of an exported set, if it is whole and has its ids. */
export function savedSetOf(exportedSet: unknown): SavedSet | undefined {
  if (!isFields(exportedSet) || exportedSet.id === undefined) return undefined;
  const record = catching(() => parseRecord({ ...exportedSet, version: 1, kind: 'set' })).value;
  return record?.kind === 'set' ? record : undefined;
}
