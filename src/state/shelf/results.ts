import {
  MOST_POSITIONS,
  REGISTER_VERSION,
  slimEntry,
  type SavedRegister,
  type Sheet,
} from '../../core/class/register';
import { claimedBy } from '../../core/class/rows';
import type { SchoolClass } from '../../core/class/school-class';
import type { PositionSet } from '../../core/sets/entry';
import { losing, putIn, type Loss } from './bin';
import { tableIdOf } from './receive';
import { changeShelf, type Contents } from './store';

/** What a teacher does to a table of results. */

function changeTable(id: string, change: (stored: SavedRegister) => Partial<SavedRegister>): void {
  void changeShelf({
    touches: [id],
    apply({ results }) {
      const stored = results.get(id);
      if (stored) results.set(id, { ...stored, ...change(stored) });
    },
  });
}

/** Says whose some sheets are: a pupil's of the class, or a row's of that name. This renames, joins and splits rows. */
export const giveSheets = (
  id: string,
  sheets: readonly string[],
  owner: { pupil: string } | { row: string },
): void =>
  changeTable(id, ({ pupils }) => ({
    pupils: pupils.map((sheet) =>
      sheets.includes(sheet.id) ? { ...sheet, pupil: undefined, row: undefined, ...owner } : sheet,
    ),
  }));

/** Makes the table of a set that is given to a class, so that the class's grid shows it before anything comes back. */
export function openTable(classId: string, source: string, { name, entries }: PositionSet): void {
  const id = tableIdOf(source, classId);
  const table = {
    version: REGISTER_VERSION,
    id,
    source,
    classId,
    name,
    entries: entries.map(slimEntry),
    pupils: [],
    roll: '',
  };
  if (entries.length > 0 && entries.length <= MOST_POSITIONS)
    void changeShelf({
      touches: [id],
      apply: (contents) => putIn(contents, { classes: [], results: [table] }),
    });
}

/** It gives the table's new id. Results of a lesson join those that the class has of it. */
export function putInClass(table: SavedRegister, own: SchoolClass): string {
  const id = table.source ? tableIdOf(table.source, own.id) : table.id;
  void changeShelf({
    touches: [table.id, id],
    apply(contents) {
      const stored = contents.results.get(table.id);
      if (!stored) return;
      contents.results.delete(table.id);
      const pupils = stored.pupils.map(({ row, ...sheet }) => ({
        ...sheet,
        name: row ?? sheet.name,
      }));
      putIn(contents, { classes: [], results: [claimedBy({ ...stored, id, pupils }, own)] });
    },
  });
  return id;
}

/** Takes some sheets out of a table, and gives a table of those. */
export function takeSheets(
  { results }: Contents,
  id: string,
  isTaken: (sheet: Sheet) => boolean,
): SavedRegister[] {
  const table = results.get(id);
  if (!table?.pupils.some(isTaken)) return [];
  results.set(id, { ...table, pupils: table.pupils.filter((sheet) => !isTaken(sheet)) });
  return [{ ...table, pupils: table.pupils.filter(isTaken) }];
}

export const deleteSheets = (id: string, sheets: readonly string[], name: string): Loss =>
  losing([id], (contents) => ({
    loss: 'results',
    name,
    classes: [],
    results: takeSheets(contents, id, (sheet) => sheets.includes(sheet.id)),
  }));

export const deleteTable = (id: string, name: string): Loss =>
  losing([id], ({ results }) => {
    const table = results.get(id);
    results.delete(id);
    return table && { loss: 'results', name, classes: [], results: [table] };
  });
