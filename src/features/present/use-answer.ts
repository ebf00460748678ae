import { useMemo, useState } from 'react';
import { parseEntry, type Entry } from '../../core/sets/entry';
import type { Solved } from '../../workers/draughts-jobs';
import { useJob } from '../../workers/use-job';

const MOST_ROUTES = 200;

/** The answer of one entry. Its neighbours are solved ahead, so that no press of the clicker waits. */
export function useAnswer(entries: readonly Entry[], index: number): Solved | undefined {
  const [known, setKnown] = useState<ReadonlyMap<number, Solved>>(new Map());
  const wanted = [index, index + 1, index - 1].find((near) => entries[near] && !known.has(near));
  const positions = useMemo(
    () => (wanted === undefined ? undefined : [parseEntry(entries[wanted]!).position]),
    [entries, wanted],
  );
  const found = useJob('answers', positions && [positions, MOST_ROUTES]).result?.[0];
  if (found && wanted !== undefined)
    setKnown(
      new Map([...[...known].filter(([near]) => Math.abs(near - index) <= 2), [wanted, found]]),
    );
  return known.get(index);
}
