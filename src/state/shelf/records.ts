import * as v from 'valibot';
import { parseArrival, resolved, type SavedRegister } from '../../core/class/register';
import { parseClass, type SchoolClass } from '../../core/class/school-class';
import { catching } from '../../core/problem';
import type { SetItem } from '../../core/sets/exhibit';
import { FORMAT_VERSION, parseSet, type SetRecord } from '../../core/sets/format';

export type SavedEntry = SetItem & { readonly id: string };

export interface SavedSet extends SetRecord {
  readonly id: string;
  /** Sets are listed by this, smallest first. */
  readonly order: number;
  readonly entries: readonly SavedEntry[];
}

const LOSSES = ['set', 'position', 'replaced'] as const;

/** Work that was deleted or written over, kept so that it can be brought back. */
export type Binned = { readonly id: string; readonly at: number } & (LostPositions | LostResults);

/** A class or some of its pupils, and results or some of their rows. */
export interface LostResults {
  readonly loss: 'results';
  readonly name: string;
  readonly classes: readonly SchoolClass[];
  readonly results: readonly SavedRegister[];
}

export interface LostPositions {
  readonly loss: (typeof LOSSES)[number];
  /** For a position, its set with that position alone. */
  readonly set: SavedSet;
  /** Where that position stood. */
  readonly index: number;
}

const ShelvedSchema = v.object({
  id: v.string(),
  order: v.number(),
  entries: v.array(v.object({ id: v.string() })),
});
const BinnedSchema = v.object({
  id: v.string(),
  loss: v.picklist(LOSSES),
  at: v.number(),
  set: v.unknown(),
  index: v.number(),
});

const LostResultsSchema = v.object({
  id: v.string(),
  loss: v.literal('results'),
  at: v.number(),
  name: v.string(),
  classes: v.array(v.unknown()),
  results: v.array(v.unknown()),
});

/** A stored set of any released version, in today's shape. Nothing if it is damaged or newer. */
export function parseSavedSet(record: unknown): SavedSet | undefined {
  const set = catching(() => parseSet(record)).value;
  if (!set || !v.is(ShelvedSchema, record)) return undefined;
  const entries = set.entries.map((entry, i) => ({ ...entry, id: record.entries[i]!.id }));
  return { version: FORMAT_VERSION, name: set.name, id: record.id, order: record.order, entries };
}

export function parseBinned(record: unknown): Binned | undefined {
  if (v.is(LostResultsSchema, record))
    return {
      ...record,
      classes: record.classes.flatMap((own) => parseSavedClass(own) ?? []),
      results: record.results.flatMap((own) => parseSavedRegister(own) ?? []),
    };
  if (!v.is(BinnedSchema, record)) return undefined;
  const set = parseSavedSet(record.set);
  return set && { ...record, set };
}

export function parseSavedRegister(record: unknown): SavedRegister | undefined {
  const register = catching(() => resolved(parseArrival(record), () => undefined)).value;
  return register?.id === undefined ? undefined : { ...register, id: register.id };
}

export const parseSavedClass = (record: unknown): SchoolClass | undefined =>
  catching(() => parseClass(record)).value;
