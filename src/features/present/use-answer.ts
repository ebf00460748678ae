import { useMemo, useState } from 'react';
import type { Entry } from '../../core/sets/entry';
import { useDiagram } from '../../draughts/use-view';
import type { Solved } from '../../workers/draughts-jobs';
import { useJob } from '../../workers/use-job';

const MOST_ROUTES = 200;
const MOST_KEPT = 5;

const keyOf = ({ rules, size, fen }: Entry): string => [rules, size, fen].join();

/** The answer of one entry. Its neighbours are solved ahead, so that no press of the clicker waits. */
export function useAnswer(entries: readonly Entry[], index: number): Solved | undefined {
  const [known, setKnown] = useState<ReadonlyMap<string, Solved>>(new Map());
  const near = [index, index + 1, index - 1].flatMap((own) => entries[own] ?? []);
  const wanted = near.find((entry) => !known.has(keyOf(entry)));
  const { position } = useDiagram(wanted ?? near[0]!);
  const positions = useMemo(() => [position], [position]);
  const found = useJob('answers', wanted && [positions, MOST_ROUTES]).result?.[0];
  if (found && wanted) setKnown(new Map([...[...known].slice(-MOST_KEPT), [keyOf(wanted), found]]));
  return known.get(keyOf(near[0]!));
}
