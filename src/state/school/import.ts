import { importedSets, type ImportedSets } from '../../core/school/imported-sets';
import type { SchoolRecord } from '../../core/school/records';
import type { Key } from '../../core/school/school';
import type { PositionSet } from '../../core/sets/entry';
import type { SetItem } from '../../core/sets/exhibit';
import { dispatch, schoolLoaded, schoolNow } from './store';

/** Sets and records are stored together or not at all. It ends when storage has answered. */
export async function importRecords(
  sets: readonly PositionSet<SetItem>[],
  others: readonly SchoolRecord[] = [],
  revive: readonly Key[] = [],
): Promise<ImportedSets> {
  await schoolLoaded;
  const taken = importedSets(schoolNow(), sets, others, Date.now());
  await dispatch({ kind: 'import', records: [...taken.records, ...others], revive });
  return taken;
}
