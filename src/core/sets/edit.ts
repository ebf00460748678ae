import { parseShapes } from '../notation/squares';
import { catching } from '../problem';
import { goalFor, type Entry } from './entry';
import { isEntry, type SetItem } from './exhibit';

/** A change to an entry that leaves alone whatever another window has changed in it. */
export interface EntryEdit {
  readonly fields: Partial<Omit<Entry, 'draw'>>;
  /** Arrows and rings to add, and to take away. */
  readonly drawn?: readonly string[];
  readonly wiped?: readonly string[];
}

const shapesIn = (draw: string): string[] => draw.split(',').filter(Boolean);

export function redrawing(before: string, after: string): Pick<EntryEdit, 'drawn' | 'wiped'> {
  const [old, fresh] = [shapesIn(before), shapesIn(after)];
  return {
    drawn: fresh.filter((shape) => !old.includes(shape)),
    wiped: old.filter((shape) => !fresh.includes(shape)),
  };
}

/** Drawings and a goal that no longer fit the board are dropped. */
export function edited<Item extends SetItem>(
  item: Item,
  { fields, drawn = [], wiped = [] }: EntryEdit,
): Item {
  const { title = item.title, note = item.note } = fields;
  if (!isEntry(item)) return { ...item, title, note };
  const entry = { ...item, ...fields };
  const shapes = [...new Set([...shapesIn(item.draw), ...drawn])].filter(
    (shape) => !wiped.includes(shape) && !catching(() => parseShapes(shape, entry.size)).problem,
  );
  const [moves, tags] = [entry.moves || undefined, entry.tags || undefined];
  return {
    ...entry,
    moves,
    tags,
    draw: shapes.join(','),
    goal: goalFor(entry, entry.goal) || undefined,
  };
}
