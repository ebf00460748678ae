import { useMemo } from 'react';
import { parseDiagramQuery } from '../core/notation/link';
import { catching, problem, type Result } from '../core/problem';
import { makeEntry, type PositionSet } from '../core/sets/entry';
import { unpackSet } from '../core/sets/set-link';
import { useShelf, type SavedSet } from './shelf';

export interface LinkedSet extends PositionSet {
  /** Present when the address names a set on this device. */
  readonly saved?: SavedSet;
  /** The address holds a lone position. */
  readonly isSingle?: boolean;
}

/** The set that an address names (`id`) or holds (`set`, or one position). Nothing while it loads. */
export function useLinkedSet(params: URLSearchParams): Result<LinkedSet> | undefined {
  const id = params.get('id');
  const isLoaded = useShelf((shelf) => shelf.isLoaded || id === null);
  const saved = useShelf((shelf) => shelf.sets.find((set) => set.id === id));
  const packed = params.get('set');
  const single = id === null && packed === null ? params : undefined;

  return useMemo(() => {
    if (!isLoaded) return undefined;
    const found = catching((): LinkedSet | undefined => {
      if (single)
        return { name: '', entries: [makeEntry(parseDiagramQuery(single))], isSingle: true };
      return packed === null ? saved && { ...saved, saved } : unpackSet(packed);
    });
    if (found.problem) return { problem: found.problem };
    if (!found.value) return { problem: problem('no-such-set') };
    return found.value.entries.length > 0
      ? { value: found.value }
      : { problem: problem('nothing') };
  }, [isLoaded, saved, packed, single]);
}
