import type { Square } from '../../core/board/square';
import type { Query } from '../../core/notation/link';
import { makeSquares, parseSquares } from '../../core/notation/squares';
import { parseWhole, Refusal } from '../../core/problem';
import { MAX_BY_HAND, MAX_CONSTRUCTED, type QueensQuestion } from '../../core/queens/question';
import { parseStrategy, queensTree, STRATEGIES, type Strategy } from '../../core/queens/strategies';
import { momentIn } from '../../core/tasks/walk';
import { PageStore } from '../../state/page';
import {
  makeFlag,
  makeOrdinal,
  makePageStart,
  parseChoice,
  parseCount,
  parseFlag,
  parseOrdinal,
  parsePageStart,
} from '../../state/params';
import { undoFor } from '../../state/undo';
import { FIRST_LAP, type Lap } from './race/laps';
import { FIRST_FRAME, type WatchFrame } from './watch/moment';

export const TABS = ['place', 'watch', 'race', 'all'] as const;

/** How far each tab has got with a question. */
interface Headway {
  readonly isCompleted: boolean;
  readonly frame: WatchFrame;
  readonly lap: Lap;
  /** The first solution of the gallery's page, and the one on the board. */
  readonly offset: bigint;
  readonly solution: bigint | undefined;
}

export const NO_HEADWAY: Headway = {
  isCompleted: false,
  frame: FIRST_FRAME,
  lap: FIRST_LAP,
  offset: 0n,
  solution: undefined,
};

export interface QueensPage extends Headway {
  readonly question: QueensQuestion;
  readonly tab: (typeof TABS)[number];
  readonly strategy: Strategy;
  readonly onePerClass: boolean;
  readonly isPresenting: boolean;
}

export const GALLERY_SIZE = 12;

/** As `place:1.5.8:42`: the event, the choices that lead to it, and the queens tried. */
const makeFrame = ({ moment: { event, path }, tries }: WatchFrame): string =>
  [event, path.join('.'), tries].join(':');

function parseFrame(text: string | undefined, strategy: Strategy, size: number): WatchFrame {
  if (text === undefined || size > MAX_BY_HAND) return FIRST_FRAME;
  const [event = '', path = '', tries = ''] = text.split(':');
  const moment = momentIn(
    queensTree(strategy, size),
    event,
    path.split('.').filter(Boolean).map(Number),
  );
  if (!moment || !/^\d+$/.test(tries)) throw new Refusal('bad-link');
  return { moment, tries: Number(tries) };
}

function parse(params: URLSearchParams): QueensPage {
  const size = parseWhole(params.get('size') ?? 8, 1, MAX_CONSTRUCTED);
  const squares = (name: string): Square[] =>
    size > MAX_BY_HAND ? [] : [...new Set(parseSquares(params.get(name) ?? '', size))];
  const strategy = parseStrategy(params.get('strategy') ?? 'domains');
  const runners = params.get('runners')?.split(',') ?? [];
  return {
    question: { size, fixed: squares('fixed'), oneOf: squares('oneOf') },
    tab: parseChoice(params, 'tab', TABS),
    strategy,
    onePerClass: parseFlag(params, 'classes'),
    isPresenting: parseFlag(params, 'present'),
    isCompleted: parseFlag(params, 'complete'),
    frame: parseFrame(params.get('step') ?? undefined, strategy, size),
    lap: {
      number: parseCount(params, 'lap'),
      runners: STRATEGIES.map((own, i) => parseFrame(runners[i], own, size)),
    },
    offset: parsePageStart(params, GALLERY_SIZE),
    solution: parseOrdinal(params, 'solution'),
  };
}

const make = ({
  question: { size, fixed, oneOf },
  tab,
  strategy,
  frame,
  lap,
  ...page
}: QueensPage): Query => ({
  size,
  fixed: makeSquares(fixed),
  oneOf: makeSquares(oneOf),
  tab,
  strategy,
  classes: makeFlag(page.onePerClass),
  present: makeFlag(page.isPresenting),
  complete: makeFlag(page.isCompleted),
  step: frame.moment.event === 'start' ? undefined : makeFrame(frame),
  ...(lap.number > 0 && { lap: lap.number, runners: lap.runners.map(makeFrame).join() }),
  page: makePageStart(page.offset, GALLERY_SIZE),
  solution: makeOrdinal(page.solution),
});

export const queensPage = new PageStore<QueensPage>('queens', { parse, make });

export const queensUndo = undoFor(
  queensPage,
  ({ question }) => question,
  ({ question }) => ({ ...NO_HEADWAY, question }),
);

export const ask = (change: Partial<QueensQuestion>): void =>
  queensPage.edit({ ...NO_HEADWAY, question: { ...queensPage.now().question, ...change } });
