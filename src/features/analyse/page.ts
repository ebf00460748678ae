import type { Square } from '../../core/board/square';
import { after, throughEnd, type Cursor } from '../../core/game/cursor';
import { MOST_MOVES, nodesAlong, type Study } from '../../core/game/study';
import { makeFen } from '../../core/notation/fen';
import { paramOf, type Query } from '../../core/notation/link';
import { makeSquares, parseRules } from '../../core/notation/squares';
import { catching, Refusal, type Problem } from '../../core/problem';
import { startingPosition } from '../../core/rules/layout';
import { entryQuery, parseEntryQuery } from '../../core/sets/entry';
import { originQuery, parseOrigin, type EntryOrigin } from '../../core/sets/origin';
import { parseHand } from '../../draughts/exercise/tried';
import { useAddress } from '../../state/routing/address';
import { PageStore } from '../../state/routing/page';
import { makeFlag, parseCount, parseFlag } from '../../state/routing/params';
import { useSettings } from '../../state/storage/settings';
import { undoFor } from '../../state/routing/undo';
import { CachedStudy } from './cached-study';

export interface AnalysePage {
  readonly game: CachedStudy;
  readonly cursor: Cursor;
  /** The move that is being made. */
  readonly hand: readonly Square[];
  readonly origin: EntryOrigin | undefined;
  /** The game has a result, but its moves after this many are still being entered. */
  readonly openFrom: number | undefined;
  /** The id of the pupils' game that this is. */
  readonly sheet: string | undefined;
  /** The collection that is explored, or any other text for the likeliest. Without it, the moves are shown. */
  readonly games: string | undefined;
  readonly showsBest: boolean;
  readonly showsReview: boolean;
  readonly isFlipped: boolean;
}

/** `ply` counts the moves, and `line=5.1` says that the fifth is the first variation there. Without `ply`, it is the line's end. */
function parseCursor(params: URLSearchParams, study: Study): Cursor {
  const forks = new Map(
    (params.get('line') ?? '')
      .split(',')
      .filter(Boolean)
      .map((fork) => {
        const [ply = 0, index = 0] = fork.split('.').map(Number);
        return [ply - 1, index];
      }),
  );
  const length = params.has('ply') ? parseCount(params, 'ply') : Math.max(-1, ...forks.keys()) + 1;
  const asked = Array.from(
    { length: Math.min(length, MOST_MOVES + 1) },
    (_, ply) => forks.get(ply) ?? 0,
  );
  const nodes = nodesAlong(study, asked);
  if (nodes.length < asked.length) throw new Refusal('no-such-move');
  if (!params.has('ply')) return after(throughEnd(study, asked));
  const hop = parseCount(params, 'hop');
  return {
    branching: asked,
    hop: hop > 0 && hop < (nodes.at(-1)?.move.taken.length ?? 0) ? hop : undefined,
  };
}

function parse(
  params: URLSearchParams,
  _: unknown,
  complain: (problem: Problem) => void,
): AnalysePage {
  const isBare = ['rules', 'fen', 'moves'].every((name) => paramOf(params, name) === undefined);
  const entry = parseEntryQuery(
    isBare ? new URLSearchParams([...params, ['rules', useSettings.getState().rules]]) : params,
    true,
  );
  const game = CachedStudy.read(entry);
  const { study } = game;
  const { value: cursor = after(throughEnd(study, [])), problem } = catching(() =>
    parseCursor(params, study),
  );
  if (problem && game.flaws.length === 0) complain(problem);
  return {
    game,
    cursor,
    // Back must not land on a move that is half made.
    hand: useAddress.getState().isReturn ? [] : parseHand(params),
    origin: parseOrigin(params, () => entry),
    openFrom: params.has('open') ? parseCount(params, 'open') : undefined,
    sheet: params.get('sheet') ?? undefined,
    games: params.get('games') || undefined,
    showsBest: parseFlag(params, 'best'),
    showsReview: parseFlag(params, 'review'),
    isFlipped: parseFlag(params, 'flip'),
  };
}

function make({
  game,
  cursor: { branching, hop },
  hand,
  origin,
  openFrom,
  sheet,
  games,
  showsBest,
  showsReview,
  isFlipped,
}: AnalysePage): Query {
  const { entry } = game.cache();
  const isFromStart = entry.fen === makeFen(startingPosition(parseRules(entry.rules), entry.size));
  return {
    ...entryQuery(entry),
    ...(isFromStart && { fen: undefined }),
    ply: entry.moves ? branching.length : undefined,
    line: branching.flatMap((index, ply) => (index > 0 ? `${ply + 1}.${index}` : [])).join(),
    hop,
    hand: makeSquares(hand),
    open: openFrom,
    sheet,
    games,
    best: makeFlag(showsBest),
    review: makeFlag(showsReview),
    flip: makeFlag(isFlipped),
    ...originQuery(origin),
  };
}

export const analysePage = new PageStore<AnalysePage>('play', { parse, make });

export const playUndo = undoFor(
  analysePage,
  // A game that Back has had to read again is another object, with the same text.
  ({ game }) => entryQuery(game.entry),
  ({ game, cursor, origin, openFrom, sheet }) => ({
    game,
    cursor,
    origin,
    openFrom,
    sheet,
    hand: [],
  }),
);
