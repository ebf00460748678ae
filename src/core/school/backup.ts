import type { PositionSet } from '../sets/entry';
import type { SetItem } from '../sets/exhibit';
import { FORMAT_VERSION, makeSet } from '../sets/format';
import { parcelOf, type HandIn } from './hand-in';
import { versioned, type SavedSet, type SchoolRecord } from './records';
import { isLive, type School } from './school';

/** The files that Dama exports. Sets stand under `sets`, where other programs read them too. */

export const FILE_VERSION = 3;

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
