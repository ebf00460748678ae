import type { Query } from '../notation/link';
import { parseShapes } from '../notation/squares';
import { catching } from '../problem';
import { fingerprint } from '../tasks/random';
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

/** What the user has changed on the board since `origin`, as fields to write onto the stored entry. */
export function changesSince(origin: EntryOrigin, edited: Entry, stored: Entry): Partial<Entry> {
  const now = originOf(origin.id, edited);
  const { rules, size, fen, moves, tags } = edited;
  const play = now.play === origin.play ? undefined : { rules, size, fen, moves };
  const [before = [], after = [], theirs = []] = [origin, edited, stored].map(({ draw }) =>
    draw.split(',').filter(Boolean),
  );
  const kept = theirs.filter((shape) => after.includes(shape) || !before.includes(shape));
  const added = after.filter((shape) => !before.includes(shape) && !theirs.includes(shape));
  const fits = (shape: string): boolean =>
    !catching(() => parseShapes(shape, (play ?? stored).size)).problem;
  return {
    ...play,
    ...(now.tags !== origin.tags && { tags }),
    draw: [...kept, ...added].filter(fits).join(','),
  };
}
