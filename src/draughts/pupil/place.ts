import type { Query } from '../../core/notation/link';
import { makeOrdinal, parseFlag, parseOrdinal } from '../../state/routing/params';
import { parseTried, triedQuery, type Tried } from '../exercise/tried';

/** Where a pupil stands in a set. */
export interface Place {
  /** The position's index. Past the last comes the summary. */
  readonly at: number | undefined;
  readonly tried: Tried;
  /** Unless it is said, the pupil's side is at the bottom. */
  readonly isFlipped: boolean | undefined;
}

export const parsePlace = (params: URLSearchParams): Place => ({
  at: params.has('at') ? Number(parseOrdinal(params, 'at')) : undefined,
  tried: parseTried(params),
  isFlipped: params.has('flip') ? parseFlag(params, 'flip') : undefined,
});

export const placeQuery = ({ at, tried, isFlipped }: Place): Query => ({
  at: makeOrdinal(at),
  ...triedQuery(tried),
  flip: isFlipped === undefined ? undefined : Number(isFlipped),
});
