import { parseTried, triedQuery, type Tried } from '../../draughts/tried';
import { PageStore } from '../../state/page';
import { makeFlag, makeOrdinal, parseFlag, parseOrdinal } from '../../state/params';
import { parseSource, sourceQuery, type SetSource } from '../../state/use-linked-set';

export interface PracticePage {
  readonly source: SetSource;
  /** The position's index. Past the last comes the summary. */
  readonly at: number | undefined;
  readonly tried: Tried;
  readonly isFlipped: boolean;
}

export const practicePage = new PageStore<PracticePage>('practice', {
  parse: (params) => ({
    source: parseSource(params),
    at: params.has('at') ? Number(parseOrdinal(params, 'at')) : undefined,
    tried: parseTried(params),
    isFlipped: parseFlag(params, 'flip'),
  }),
  make: ({ source, at, tried, isFlipped }) => ({
    ...sourceQuery(source),
    at: makeOrdinal(at),
    ...triedQuery(tried),
    flip: makeFlag(isFlipped),
  }),
});
