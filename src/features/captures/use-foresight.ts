import { useMemo } from 'react';
import { colourOf } from '../../core/board/piece';
import type { Solved } from '../../workers/draughts-jobs';
import { useJob, useLatest, type Foreseen } from '../../workers/use-job';
import type { CapturesPage } from './page';

/** About a second's work. Each request to look further allows eight times as much. */
const FIRST_NODES = 1_500_000;

/** The look-ahead of a position that has no capture. With one side alone, there is nothing to foresee. */
export function useForesight(
  { diagram: { position }, effort, isHidden }: CapturesPage,
  solved: Solved | undefined,
): Foreseen {
  const hasTwoSides = new Set([...position.pieces.values()].map(colourOf)).size === 2;
  const isWanted = solved?.summary.captures === 0 && hasTwoSides && !isHidden;
  const job = useJob('lookAhead', isWanted ? [position, FIRST_NODES * 8 ** effort] : undefined);
  const foresight = useLatest(job.result ?? job.progress, position);
  return useMemo(
    () => ({ job, foresight: isWanted ? foresight : undefined }),
    [job, isWanted, foresight],
  );
}
