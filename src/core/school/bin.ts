import { sortedBy } from '../tasks/random';
import type { RecordOf, SchoolRecord } from './records';
import { isShown, keyOf, ownersOf, type Key, type School } from './school';

/** The most sets and positions that the bin keeps. What pupils did stays until the bin is emptied. */
export const BIN_SIZE = 100;

const NAMED = ['set', 'clipping', 'class', 'pupil', 'tournament', 'assignment', 'sitting'] as const;

/** What a teacher thinks of as one thing, such as a table with its rows. `head` names it. */
export interface Item {
  readonly head: RecordOf<(typeof NAMED)[number]>;
  readonly keys: readonly Key[];
}

const isNamed = (record: SchoolRecord): record is Item['head'] =>
  NAMED.some((kind) => kind === record.kind);

/** Sittings that were deleted at one time go together, under their table if that went with them. */
export function itemsOf(records: readonly SchoolRecord[]): Item[] {
  const items = new Map<string, { head: Item['head']; keys: Key[] }>();
  for (const head of sortedBy(records.filter(isNamed), ({ kind }) => Number(kind === 'sitting'))) {
    const table = head.kind === 'sitting' ? `assignment/${head.assignment}` : keyOf(head);
    const name = `${table} ${head.deletedAt}`;
    if (!items.has(name)) items.set(name, { head, keys: [] });
    items.get(name)!.keys.push(keyOf(head));
  }
  return [...items.values()];
}

export const isBinned = ({ deletedAt }: SchoolRecord): boolean => deletedAt !== undefined;

export const binned = (school: School): SchoolRecord[] => [...school.values()].filter(isBinned);

/** The latest first. A deleted pupil of a deleted class is listed once that class is back. */
export const binOf = (school: School): Item[] =>
  sortedBy(
    itemsOf(
      binned(school).filter((record) => isShown(school, { ...record, deletedAt: undefined })),
    ),
    ({ head }) => -head.deletedAt!,
  );

/** Those that belong to none of the others. */
export function topmost(records: readonly SchoolRecord[]): SchoolRecord[] {
  const keys = new Set(records.map(keyOf));
  return records.filter((record) => !ownersOf(record).some((key) => keys.has(key)));
}
