import { pieceOf, type Piece } from '../board/piece';
import type { Position, Route } from '../board/position';
import type { Square } from '../board/square';
import { chainAlong } from './chain';
import { isFarRow } from './hops';

/** A move, or the start of one, with all that a replay shows. */
export interface Replay extends Route {
  /** The moving piece on each square of the path. */
  readonly movers: readonly Piece[];
  /** Jumped pieces stay on the board until the move is over. */
  readonly liftsAtEnd: boolean;
  /** No hop can follow. */
  readonly complete: boolean;
}

/** `path` must be a quiet move or a run of possible hops. */
export function replayOf(position: Position, path: readonly Square[]): Replay {
  const chain = chainAlong(position, path);
  const isQuiet = chain.hops.length === 0 && path.length > 1;
  const complete = path.length > 1 && (isQuiet || chain.options().length === 0);
  const kings = path.map((_, i) => chain.hops[i - 1]?.king ?? chain.byKing);
  if (complete && isFarRow(chain.grid, path.at(-1)!)) kings[path.length - 1] = true;
  return {
    path,
    taken: chain.route().taken,
    movers: kings.map((king) => pieceOf(position.turn, king)),
    liftsAtEnd: chain.grid.rules.lifting === 'at-end',
    complete,
  };
}
