import type { Shape } from '../../core/board/diagram';
import { MAX_SIZE, type Square } from '../../core/board/square';
import type { Query } from '../../core/notation/link';
import { makeShapes, makeSquares, parseShapes, parseSquares } from '../../core/notation/squares';
import { parseTried, triedQuery, type Tried } from '../../draughts/exercise/tried';
import { PageStore } from '../../state/routing/page';
import {
  makeFlag,
  makeOrdinal,
  parseCount,
  parseFlag,
  parseOrdinal,
} from '../../state/routing/params';
import { useSettings } from '../../state/storage/settings';
import { parseSource, sourceQuery, type SetSource } from '../../state/routing/use-linked-set';

/** Where the show stands within one position. */
interface Showing {
  /** `Infinity` is the last, however many there turn out to be. */
  readonly slide: number;
  readonly route: number;
  /** The start of the route, as far as the last vote chose it. */
  readonly voted: readonly Square[];
  readonly isRevealed: boolean;
  /** What was drawn on the question. Other shapes wait for the answer, which they may give away. */
  readonly sketch: readonly Shape[];
  /** A pupil's idea that is being tried, in place of the slide. */
  readonly idea: Tried | undefined;
}

export const UNSHOWN: Showing = {
  slide: 0,
  route: 0,
  voted: [],
  isRevealed: false,
  sketch: [],
  idea: undefined,
};

export interface PresentPage extends Showing {
  readonly source: SetSource;
  readonly at: number;
  /** The class has seen the answers from this position up to the one before `at`. */
  readonly since: number;
  /** Positions that are in no saved set have been drawn on. */
  readonly isDrawnOn: boolean;
  /** Unless it is said, an exercise for Black is turned, as it is on the tablets. */
  readonly isFlipped: boolean | undefined;
  readonly stopsAtForks: boolean;
  /** What the Board or Analyse had in its address beside a lone position, and gets back at the end. */
  readonly carried: Query;
}

const IN_ANALYSE = ['ply', 'line', 'open', 'sheet', 'games', 'best', 'review'];
const CARRIED = ['hide', 'tab', 'program', 'first', 'second', 'saved', 'was', ...IN_ANALYSE];

const parse = (params: URLSearchParams): PresentPage => ({
  source: parseSource(params),
  at: Number(parseOrdinal(params, 'at') ?? 0),
  since: Number(parseOrdinal(params, 'since') ?? parseOrdinal(params, 'at') ?? 0),
  isDrawnOn: parseFlag(params, 'drawn'),
  slide: params.get('slide') === 'last' ? Infinity : parseCount(params, 'slide'),
  route: Number(parseOrdinal(params, 'route') ?? 0),
  voted: parseSquares(params.get('voted') ?? '', MAX_SIZE),
  isRevealed: parseFlag(params, 'answer'),
  sketch: parseShapes(params.get('sketch') ?? '', MAX_SIZE),
  idea: parseFlag(params, 'idea') ? parseTried(params) : undefined,
  isFlipped: params.has('flip') ? parseFlag(params, 'flip') : undefined,
  stopsAtForks: params.has('forks')
    ? parseFlag(params, 'forks')
    : useSettings.getState().stopAtForks,
  carried: Object.fromEntries([...params].filter(([name]) => CARRIED.includes(name))),
});

const make = (page: PresentPage): Query => ({
  ...sourceQuery(page.source),
  at: makeOrdinal(page.at || undefined),
  since: makeOrdinal(page.since < page.at ? page.since : undefined),
  drawn: makeFlag(page.isDrawnOn),
  slide: page.slide === Infinity ? 'last' : page.slide || undefined,
  route: makeOrdinal(page.route || undefined),
  voted: makeSquares(page.voted),
  answer: makeFlag(page.isRevealed),
  sketch: makeShapes(page.sketch),
  ...(page.idea && { idea: 1, ...triedQuery(page.idea) }),
  flip: page.isFlipped === undefined ? undefined : Number(page.isFlipped),
  forks: Number(page.stopsAtForks),
  ...page.carried,
});

export const presentPage = new PageStore<PresentPage>('present', { parse, make });
