import { read, type ReadOptions, type Skipped } from '../core/reader/read';
import type { Task } from '../core/tasks/task';
import { makeEntry, type Entry, type PositionSet } from '../core/sets/entry';

export interface Imported {
  /** The positions that belong to no set. */
  readonly entries: readonly Entry[];
  readonly sets: readonly PositionSet[];
  /** The first of what could not be read. */
  readonly skipped: readonly Skipped[];
  readonly skippedCount: number;
}

const MOST_LISTED = 200;

export function* importText(text: string, options: ReadOptions): Task<Imported> {
  const entries: Entry[] = [];
  const sets: PositionSet[] = [];
  const skipped: Skipped[] = [];
  let skippedCount = 0;
  for (const reading of read(text, options)) {
    if (reading.kind === 'diagram') entries.push(makeEntry(reading.diagram));
    else if (reading.kind === 'set') sets.push(reading.set);
    else if (skippedCount++ < MOST_LISTED) skipped.push(reading);
    yield;
  }
  return { entries, sets, skipped, skippedCount };
}
