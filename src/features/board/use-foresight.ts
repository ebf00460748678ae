import { useMemo } from 'react';
import { colourOf } from '../../core/board/piece';
import type { Solved } from '../../workers/draughts-jobs';
import { useJob, useLatest, type Foreseen } from '../../workers/use-job';
import { useShownEnding, type ShownEnding } from './ending/shown-ending';
import type { BoardPage } from './page';

/** About a second's work. Each request to look further allows eight times as much. */
const FIRST_NODES = 1_500_000;

/** The most pieces whose value is sought. With a capture at hand, that is the question asked. */
const ENDING_PIECES = 8;
const CAPTURING_PIECES = 5;

export interface Prospects extends Foreseen {
  readonly isEnding: boolean;
  readonly ending: ShownEnding | undefined;
  /** The ending, where it takes the headline and the board. A shot goes before a search's proof. */
  readonly leading: ShownEnding | undefined;
}

/** What lies beyond the captures of a position. With one side alone, there is nothing to foresee. */
export function useForesight(
  { diagram: { position }, effort, isHidden }: BoardPage,
  solved: Solved | undefined,
): Prospects {
  const { pieces } = position;
  const isOpen = new Set([...pieces.values()].map(colourOf)).size === 2 && !isHidden;
  const isQuiet = solved?.summary.captures === 0;
  const isEnding = isOpen && pieces.size <= (isQuiet ? ENDING_PIECES : CAPTURING_PIECES);
  const ending = useShownEnding((state) =>
    state.ending?.position === position ? state.ending : undefined,
  );
  const isWanted = isOpen && isQuiet && !ending?.isWhole;
  const job = useJob('lookAhead', isWanted ? [position, FIRST_NODES * 8 ** effort] : undefined);
  const latest = useLatest(job.result ?? job.progress, position);
  return useMemo(() => {
    const foresight = isWanted ? latest : undefined;
    const leading = isQuiet && ending?.headline && !foresight?.finding ? ending : undefined;
    return { job, foresight, isEnding, ending, leading };
  }, [job, isWanted, latest, isQuiet, isEnding, ending]);
}
