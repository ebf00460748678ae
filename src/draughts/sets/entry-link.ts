import { makeHash, type Query } from '../../core/notation/link';
import { entryQuery, type Entry } from '../../core/sets/entry';

/** A game opens in Analyse, at its first position unless `ply` says otherwise, and a lone position on the Board. */
export const hashOfEntry = (entry: Entry, more: Query = {}): string =>
  entry.moves || 'ply' in more
    ? makeHash('play', { ...entryQuery(entry), ply: 0, ...more })
    : makeHash('captures', { ...entryQuery(entry), tags: undefined, ...more });
