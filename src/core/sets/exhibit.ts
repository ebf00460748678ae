import { Refusal } from '../problem';
import { entryQuery, type Entry } from './entry';

/** A state of Queens or Knight, saved in a set among positions. */
export interface Exhibit {
  readonly title: string;
  readonly note: string;
  /** The address that shows it. */
  readonly hash: string;
  /** For its picture: the board, and its queens or the knight's path. */
  readonly size: number;
  readonly squares: string;
}

export type SetItem = Entry | Exhibit;

export const isExhibit = (item: SetItem): item is Exhibit => 'hash' in item;

export const isEntry = <Item extends SetItem>(item: Item): item is Item & Entry => !isExhibit(item);

/** It refuses any other address, so that a file cannot lead anywhere else. */
export function screenOf({ hash }: Exhibit): 'queens' | 'knight' {
  const screen = (['queens', 'knight'] as const).find((id) => hash.startsWith(`#/${id}?`));
  if (!screen) throw new Refusal('bad-file', { text: 'hash' });
  return screen;
}

/** Equal for items that hold the same. */
export const textOfItem = (item: SetItem): string =>
  JSON.stringify(isExhibit(item) ? [item.title, item.note, item.hash] : entryQuery(item));
