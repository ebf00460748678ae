import {
  parseStaging,
  parseWatching,
  stagingQuery,
  UNWATCHED,
  watchingQuery,
  type Staging,
  type Watching,
} from '../../backtracking/params';
import type { Square } from '../../core/board/square';
import type { Query } from '../../core/notation/link';
import { makeSquares, parseSquares } from '../../core/notation/squares';
import { parseWhole } from '../../core/problem';
import { MAX_BY_HAND, MAX_CONSTRUCTED, type QueensQuestion } from '../../core/queens/question';
import { parseStrategy, queensTree, type Strategy } from '../../core/queens/strategies';
import { PageStore } from '../../state/routing/page';
import {
  makeFlag,
  makeOrdinal,
  makePageStart,
  parseChoice,
  parseCount,
  parseFlag,
  parseOrdinal,
  parsePageStart,
} from '../../state/routing/params';
import { undoFor } from '../../state/routing/undo';

export const TABS = ['place', 'watch', 'race', 'all'] as const;

/** How far each tab has got with a question. */
interface Headway {
  readonly isCompleted: boolean;
  readonly watching: Watching;
  readonly lap: number;
  /** The first solution of the gallery's page, and the one on the board. */
  readonly offset: bigint;
  readonly solution: bigint | undefined;
}

export const NO_HEADWAY: Headway = {
  isCompleted: false,
  watching: UNWATCHED,
  lap: 0,
  offset: 0n,
  solution: undefined,
};

export interface QueensPage extends Headway, Staging {
  readonly question: QueensQuestion;
  readonly tab: (typeof TABS)[number];
  readonly strategy: Strategy;
  readonly onePerClass: boolean;
}

export const GALLERY_SIZE = 12;

function parse(params: URLSearchParams): QueensPage {
  const size = parseWhole(params.get('size') ?? 8, 1, MAX_CONSTRUCTED);
  const squares = (name: string): Square[] =>
    size > MAX_BY_HAND ? [] : [...new Set(parseSquares(params.get(name) ?? '', size))];
  const strategy = parseStrategy(params.get('strategy') ?? 'domains');

  return {
    question: { size, fixed: squares('fixed'), oneOf: squares('oneOf') },
    tab: parseChoice(params, 'tab', TABS),
    strategy,
    onePerClass: parseFlag(params, 'classes'),
    ...parseStaging(params),
    isCompleted: parseFlag(params, 'complete'),
    watching:
      size > MAX_BY_HAND ? UNWATCHED : parseWatching(params, () => queensTree(strategy, size)),
    lap: parseCount(params, 'lap'),
    offset: parsePageStart(params, GALLERY_SIZE),
    solution: parseOrdinal(params, 'solution'),
  };
}

const make = ({ question: { size, fixed, oneOf }, tab, strategy, ...page }: QueensPage): Query => ({
  size,
  fixed: makeSquares(fixed),
  oneOf: makeSquares(oneOf),
  tab,
  strategy,
  classes: makeFlag(page.onePerClass),

  complete: makeFlag(page.isCompleted),
  ...watchingQuery(page.watching),
  lap: page.lap || undefined,
  page: makePageStart(page.offset, GALLERY_SIZE),
  solution: makeOrdinal(page.solution),
  ...stagingQuery(page),
});

export const queensPage = new PageStore<QueensPage>('queens', { parse, make });

export const queensUndo = undoFor(
  queensPage,
  ({ question }) => question,
  ({ question }) => ({ ...NO_HEADWAY, question }),
);

export const ask = (change: Partial<QueensQuestion>): void =>
  queensPage.edit({ ...NO_HEADWAY, question: { ...queensPage.now().question, ...change } });
