import type { Piece } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import { makeFen, parseFen } from '../../core/notation/fen';
import { parseRules, parseSize } from '../../core/notation/squares';
import { PageStore } from '../../state/routing/page';
import { makeFlag, makePageStart, parseFlag, parsePageStart } from '../../state/routing/params';

export const ROWS = 20;

export interface GamesPage {
  /** A collection, a class or a pupil. Without it, the first. */
  readonly games: string | undefined;
  readonly player: string;
  readonly pattern: Position | undefined;
  readonly isForBoth: boolean;
  readonly offset: bigint;
  /** The whole name of the player whose mistakes are shown. It is empty while that is being chosen. */
  readonly mistakesOf: string | undefined;
}

export const PIECES: readonly Piece[] = ['white-man', 'white-king', 'black-man', 'black-king'];

export const gamesPage = new PageStore<GamesPage>('games', {
  parse: (params) => ({
    games: params.get('games') ?? undefined,
    player: params.get('player') ?? '',
    pattern: params.has('fen')
      ? parseFen(params.get('fen')!, {
          rules: parseRules(params.get('rules') ?? ''),
          size: params.has('size') ? parseSize(params.get('size')!) : undefined,
        })
      : undefined,
    isForBoth: parseFlag(params, 'both'),
    offset: parsePageStart(params, ROWS),
    mistakesOf: params.get('of') ?? (parseFlag(params, 'mistakes') ? '' : undefined),
  }),
  make: ({ games, player, pattern, isForBoth, offset, mistakesOf }) => ({
    games,
    player,
    ...(pattern && {
      rules: pattern.rules,
      size: pattern.size,
      fen: makeFen(pattern),
    }),
    both: makeFlag(isForBoth),
    page: makePageStart(offset, ROWS),
    mistakes: makeFlag(mistakesOf !== undefined),
    of: mistakesOf,
  }),
});
