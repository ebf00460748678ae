import * as v from 'valibot';
import { catching, Refusal, type Problem, type Result } from '../problem';
import type { PositionSet } from '../sets/entry';
import type { SetItem } from '../sets/exhibit';
import { checkFields, FORMAT_VERSION, makeSet } from '../sets/format';
import { isFields, type Fields } from '../sets/migrate';
import { parcelOf, type HandIn } from './hand-in';
import { parseDelivery, type Delivery } from './inbox';
import { parseRecord, versioned, type SavedSet, type SchoolRecord } from './records';
import { recordsOfClass, recordsOfTable, REVISIONS } from './released/classes';
import { parseReleased } from './released/hand-ins';
import { isLive, type School } from './school';

/** The files that Dama exports. Sets stand under `sets`, where other programs read them too. */

const FILE_VERSION = 3;

/** Lists of whatever else a file is to hold, by their names. */
export type Extras = Readonly<Record<string, readonly unknown[]>>;

/** One item a line, so that a year's tries stay small and a person can still look inside. */
function makeFile(version: number, lists: Extras): string {
  const fields = Object.entries(lists)
    .filter(([name, items]) => name === 'sets' || items.length > 0)
    .map(
      ([name, items]) =>
        `"${name}": [\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`,
    );
  return `{ "format": "dama", "version": ${version},\n${fields.join(',\n')}\n}\n`;
}

/** A saved set keeps its ids, by which another device knows it and the work that was done on it. */
const exported = (set: SavedSet): object => ({ ...set, version: FORMAT_VERSION, kind: undefined });

export const makeSetFile = (set: SavedSet | PositionSet<SetItem>): string =>
  makeFile(FORMAT_VERSION, {
    sets: [
      'kind' in set ? exported({ ...set, madeFor: undefined, namedFor: undefined }) : makeSet(set),
    ],
  });

export const makeHandInFile = (handIn: HandIn): string =>
  makeFile(FILE_VERSION, { sets: [], handIns: [parcelOf(handIn)] });

export function makeBackup(school: School, extras: Extras): string {
  const all = [...school.values()];
  const isListed = (record: SchoolRecord): record is SavedSet =>
    record.kind === 'set' && isLive(record);
  const sets = all.filter(isListed).sort((a, b) => a.order - b.order);
  const { sets: unreadSets = [], records: unreadRecords = [], ...others } = extras;
  return makeFile(FILE_VERSION, {
    sets: [...sets.map(exported), ...unreadSets],
    records: [...all.filter((own) => !isListed(own)).map(versioned), ...unreadRecords],
    ...others,
  });
}

const list = v.optional(v.array(v.unknown()), []);

const FileSchema = v.object({
  sets: v.array(v.unknown()),
  records: list,
  handIns: list,
  marking: v.fallback(
    v.array(v.object({ name: v.string(), text: v.string(), isTests: v.boolean() })),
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
