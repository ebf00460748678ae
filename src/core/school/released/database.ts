import * as v from 'valibot';
import { catching } from '../../problem';
import { checkFields, parseSet } from '../../sets/format';
import { topmost } from '../bin';
import { join } from '../join';
import type { SavedSet, SchoolRecord } from '../records';
import { keyOf, NO_SCHOOL, type School } from '../school';
import { recordsOfClass, recordsOfTable, REVISIONS } from './classes';
import { parseReleased } from './hand-ins';

/** The stores that a released version's database had. The bin comes last, since it adds only what is missing. */
export const RELEASED_STORES = ['sets', 'classes', 'results', 'bin'] as const;
export type ReleasedStore = (typeof RELEASED_STORES)[number];

const { stored: revision } = REVISIONS;

const StoredSetSchema = v.object({
  id: v.string(),
  order: v.number(),
  entries: v.array(v.object({ id: v.string() })),
});

function setOf(stored: unknown): SavedSet {
  const { name, entries } = parseSet(stored);
  const { id, order, entries: ids } = checkFields(StoredSetSchema, stored);
  return {
    kind: 'set',
    id,
    revision,
    name,
    order,
    entries: entries.map((entry, i) => ({ ...entry, ...ids[i]! })),
  };
}

const BinnedSchema = v.intersect([
  v.object({ id: v.string(), at: v.number() }),
  v.variant('loss', [
    v.object({
      loss: v.literal('results'),
      classes: v.array(v.unknown()),
      results: v.array(v.unknown()),
    }),
    v.object({
      loss: v.picklist(['set', 'position', 'replaced']),
      set: v.unknown(),
      index: v.number(),
    }),
  ]),
]);

function recordsOfBinned(stored: unknown, school: School): SchoolRecord[] {
  const binned = checkFields(BinnedSchema, stored);
  const { id, at: deletedAt } = binned;
  if (binned.loss === 'results') {
    const all = [
      ...binned.classes.flatMap((own) => recordsOfClass(own, revision)),
      ...binned.results.flatMap((own) => recordsOfTable(parseReleased(own), revision)),
    ];
    const missing = join(NO_SCHOOL, all).filter((record) => !school.has(keyOf(record)));
    const deleted = new Set(topmost(missing));
    return missing.map((record) => (deleted.has(record) ? { ...record, deletedAt } : record));
  }
  const set = setOf(binned.set);
  // A set that was deleted may have been begun again under its id.
  if (binned.loss === 'set')
    return [{ ...set, id: school.has(keyOf(set)) ? id : set.id, deletedAt }];
  return set.entries.slice(0, 1).map((entry) => ({
    kind: 'clipping',
    id,
    revision,
    deletedAt,
    set: set.id,
    setName: set.name,
    entry,
    index: binned.index,
    wasReplaced: binned.loss === 'replaced',
  }));
}

const READERS: Record<ReleasedStore, (stored: unknown, school: School) => SchoolRecord[]> = {
  sets: (stored) => [setOf(stored)],
  classes: (stored) => recordsOfClass(stored, revision),
  results: (stored) => recordsOfTable(parseReleased(stored), revision),
  bin: recordsOfBinned,
};

/** Nothing for a row that is damaged, or from a newer version. The bin is read latest first. */
export const recordsOfRow = (
  store: ReleasedStore,
  row: unknown,
  school: School,
): SchoolRecord[] | undefined => catching(() => READERS[store](row, school)).value;
