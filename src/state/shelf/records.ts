import * as v from 'valibot';
import { parseArrival, resolved, type Register } from '../../core/class/register';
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
export interface Binned {
  readonly id: string;
  readonly loss: (typeof LOSSES)[number];
  readonly at: number;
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

/** A stored set of any released version, in today's shape. Nothing if it is damaged or newer. */
export function parseSavedSet(record: unknown): SavedSet | undefined {
  const set = catching(() => parseSet(record)).value;
  if (!set || !v.is(ShelvedSchema, record)) return undefined;
  const entries = set.entries.map((entry, i) => ({ ...entry, id: record.entries[i]!.id }));
  return { version: FORMAT_VERSION, name: set.name, id: record.id, order: record.order, entries };
}

export function parseBinned(record: unknown): Binned | undefined {
  if (!v.is(BinnedSchema, record)) return undefined;
  const set = parseSavedSet(record.set);
  return set && { ...record, set };
}

export interface SavedRegister extends Register {
  readonly id: string;
}

export function parseSavedRegister(record: unknown): SavedRegister | undefined {
  const register = catching(() => resolved(parseArrival(record), new Map())).value;
  return register && v.is(v.object({ id: v.string() }), record)
    ? { ...register, id: record.id }
    : undefined;
}

/** `randomUUID` is missing on plain HTTP, which a school's own server may well use. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');
