import type { Query } from '../../core/notation/link';
import { makeFlag, makeOrdinal, parseFlag, parseOrdinal } from '../../state/routing/params';
import { parseTried, triedQuery, type Tried } from '../exercise/tried';

/** Where a pupil stands in a set. */
export interface Place {
  /** The position's index. Past the last comes the summary. */
  readonly at: number | undefined;
  readonly tried: Tried;
  readonly isFlipped: boolean;
}

export const parsePlace = (params: URLSearchParams): Place => ({
  at: params.has('at') ? Number(parseOrdinal(params, 'at')) : undefined,
  tried: parseTried(params),
  isFlipped: parseFlag(params, 'flip'),
});

export const placeQuery = ({ at, tried, isFlipped }: Place): Query => ({
  at: makeOrdinal(at),
  ...triedQuery(tried),
  flip: makeFlag(isFlipped),
});
