import { importedSets, type ImportedSets } from '../../core/school/imported-sets';
import type { Delivery } from '../../core/school/inbox';
import type { SchoolRecord } from '../../core/school/records';
import type { Key } from '../../core/school/school';
import type { PositionSet } from '../../core/sets/entry';
import type { SetItem } from '../../core/sets/exhibit';
import { file, openerOf, type Received } from './receive';
import { dispatch, schoolNow } from './store';

/** Sets, records and hand-ins are stored together or not at all. It ends when storage has answered. */
export async function importRecords(
  sets: readonly PositionSet<SetItem>[],
  others: readonly SchoolRecord[] = [],
  revive: readonly Key[] = [],
  deliveries: readonly Delivery[] = [],
): Promise<ImportedSets & { received: Received }> {
  const open = await openerOf(deliveries);
  const taken = importedSets(schoolNow(), sets, others, Date.now());
  const [, received] = await Promise.all([
    dispatch({ kind: 'import', records: [...taken.records, ...others], revive }),
    file(open(), 'file'),
  ]);
  return { ...taken, received };
}
