import {
  parseStaging,
  parseWatching,
  stagingQuery,
  UNWATCHED,
  watchingQuery,
  type Staging,
  type Watching,
} from '../../backtracking/params';
import { MAX_SIZE, squareAt, squareName, type Square } from '../../core/board/square';
import { jumpsFrom } from '../../core/knight/paths';
import {
  DEFAULT_KNIGHT_SIZE,
  parseKnightQuestion,
  parseTourQuestion,
} from '../../core/knight/question';
import { TOUR_ORDERS } from '../../core/knight/tour';
import { searchOf, type SearchSpec } from '../../core/lecture/searches';
import type { Query } from '../../core/notation/link';
import { makeSquares, parseSquares } from '../../core/notation/squares';
import { parseWhole, Refusal } from '../../core/problem';
import { PageStore } from '../../state/routing/page';
import {
  makeFlag,
  makeOrdinal,
  parseChoice,
  parseCount,
  parseFlag,
  parseOrdinal,
} from '../../state/routing/params';
import { undoFor } from '../../state/routing/undo';

export const TABS = ['explore', 'paths', 'watch', 'tour'] as const;
/** What Watch can search for. */
export const SEARCHES = ['paths', ...TOUR_ORDERS] as const;
export const FIELDS = ['from', 'jumps', 'via', 'to', 'toRow'] as const;

/** The form as it was typed, which need not be a question yet. */
export type KnightForm = Readonly<Record<(typeof FIELDS)[number], string>>;

export interface KnightPage extends Staging {
  readonly size: number;
  /** The path built by hand. */
  readonly path: readonly Square[];
  readonly form: KnightForm | undefined;
  readonly tab: (typeof TABS)[number];
  /** The path of the list that is on the board, and how far along it the knight is. */
  readonly route: bigint | undefined;
  readonly jump: number;
  readonly search: (typeof SEARCHES)[number];
  readonly watching: Watching;
  readonly lap: number;
  /** One tour is on the board, in place of the race. */
  readonly showsTour: boolean;
}

export const UNCHOSEN = { route: undefined, jump: 0, watching: UNWATCHED, lap: 0 };

const OPENING_JUMPS = 2;

/** Until a question is asked, the form starts from the path built by hand, with no conditions. */
export const formOf = ({
  form,
  path: [start = squareAt(1, 1), ...jumps],
}: Pick<KnightPage, 'form' | 'path'>): KnightForm =>
  form ?? {
    from: squareName(start),
    jumps: String(jumps.length || OPENING_JUMPS),
    via: '',
    to: '',
    toRow: '',
  };

/** It refuses a form that is no question yet. */
export function specOf({
  size,
  search,
  ...page
}: Pick<KnightPage, 'size' | 'path' | 'form' | 'search'>): SearchSpec & { kind: 'paths' | 'tour' } {
  const form = formOf(page);
  return search === 'paths'
    ? { kind: 'paths', question: parseKnightQuestion({ ...form, size }) }
    : { kind: 'tour', question: parseTourQuestion(size, form.from), order: search };
}

function parsePath(params: URLSearchParams, size: number): Square[] {
  const path = parseSquares(params.get('path') ?? '', size);
  const broken = path.findIndex(
    (square, i) => i > 0 && !jumpsFrom(path[i - 1]!, size).includes(square),
  );
  if (broken > 0)
    throw new Refusal('not-a-jump', {
      text: squareName(path[broken - 1]!),
      other: squareName(path[broken]!),
    });
  return path;
}

function parse(params: URLSearchParams): KnightPage {
  const size = parseWhole(params.get('size') ?? DEFAULT_KNIGHT_SIZE, 1, MAX_SIZE);
  const [from = '', jumps = '', via = '', to = '', toRow = ''] = FIELDS.map(
    (name) => params.get(name) ?? '',
  );
  const asked = {
    size,
    path: parsePath(params, size),
    form: ['from', 'jumps', 'asked'].some((name) => params.has(name))
      ? { from, jumps, via, to, toRow }
      : undefined,
    search: parseChoice(params, 'search', SEARCHES),
  };
  return {
    ...asked,
    tab: params.has('from') && !params.has('tab') ? 'paths' : parseChoice(params, 'tab', TABS),
    route: parseOrdinal(params, 'route'),
    jump: parseCount(params, 'jump'),
    watching: parseWatching(params, () => searchOf(specOf(asked))),
    lap: parseCount(params, 'lap'),
    showsTour: parseFlag(params, 'tour'),
    ...parseStaging(params),
  };
}

const make = ({ size, path, form, tab, route, jump, ...page }: KnightPage): Query => ({
  size,
  tab,
  path: makeSquares(path),
  ...form,
  // An address leaves empty fields out, and an emptied form must not pass for none.
  asked: makeFlag(form?.from === '' && form.jumps === ''),
  route: makeOrdinal(route),
  jump: jump || undefined,
  search: page.search === 'paths' ? undefined : page.search,
  ...watchingQuery(page.watching),
  lap: page.lap || undefined,
  tour: makeFlag(page.showsTour),
  ...stagingQuery(page),
});

export const knightPage = new PageStore<KnightPage>('knight', { parse, make });

export const knightUndo = undoFor(
  knightPage,
  ({ size, path, form }) => [size, path, form],
  ({ size, path, form }) => ({ ...UNCHOSEN, size, path, form }),
);

export const ask = (change: Partial<KnightForm>): void =>
  knightPage.edit({ ...UNCHOSEN, form: { ...formOf(knightPage.now()), ...change } });
