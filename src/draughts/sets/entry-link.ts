import { makeHash, type Query } from '../../core/notation/link';
import { entryQuery, type Entry } from '../../core/sets/entry';

/** A game opens in Play, at its first position, and a lone position in Captures. */
export const hashOfEntry = (entry: Entry, more: Query = {}): string =>
  entry.moves
    ? makeHash('play', { ...entryQuery(entry), ply: 0, ...more })
    : makeHash('captures', { ...entryQuery(entry), tags: undefined, ...more });
