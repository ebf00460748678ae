import type { Query } from '../notation/link';
import { fingerprint } from '../tasks/random';
import { redrawing, type EntryEdit } from './edit';
import type { Entry } from './entry';

/** The saved entry that is open on a board, and enough of how it was then to tell what has changed. */
export interface EntryOrigin {
  readonly id: string;
  /** Fingerprints of its position with its moves, and of its tags. */
  readonly play: string;
  readonly tags: string;
  readonly draw: string;
}

export const originOf = (
  id: string,
  { rules, size, fen, moves = '', tags = '', draw }: Entry,
): EntryOrigin => ({
  id,
  play: fingerprint([rules, size, fen, moves].join()),
  tags: fingerprint(tags),
  draw,
});

export const originQuery = (origin: EntryOrigin | undefined): Query => ({
  saved: origin?.id,
  was: origin && [origin.play, origin.tags, origin.draw].join('.'),
});

/** A link from a set names only the id, since it holds the entry as it is. */
export function parseOrigin(params: URLSearchParams, opened: () => Entry): EntryOrigin | undefined {
  const id = params.get('saved');
  const [play, tags = '', draw = ''] = params.get('was')?.split('.') ?? [];
  if (id === null) return undefined;
  return play ? { id, play, tags, draw } : originOf(id, opened());
}

/** What the user has changed on the board since `origin`. */
export function editSince(origin: EntryOrigin, entry: Entry): EntryEdit {
  const now = originOf(origin.id, entry);
  const { rules, size, fen, moves = '', tags = '' } = entry;
  return {
    fields: {
      ...(now.play !== origin.play && { rules, size, fen, moves }),
      ...(now.tags !== origin.tags && { tags }),
    },
    ...redrawing(origin.draw, entry.draw),
  };
}
