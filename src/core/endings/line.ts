import { isKing } from '../board/piece';
import { restingKing, squaresOf, type Position } from '../board/position';
import type { MoveLimit } from '../board/rule-sets';
import { endingOf } from '../game/ending';
import { gridOf } from '../rules/grid';
import { mustCapture, type Move } from '../rules/moves';
import { play } from '../rules/play';
import { sortedBy } from '../tasks/random';
import type { Oracle, ValuedMove } from './oracle';
import { preferenceFor } from './worth';

/** A draw has no end, so its line stops at the first quiet position from here on. */
const DRAWN_PLIES = 10;

/** A rule that needs a game's history, and so is no part of a value. */
export type Limit = MoveLimit | 'king-streak';

export const breaksStreak = (position: Position, { path, taken }: Move): boolean =>
  taken.length === 0 && path[0] === restingKing(position);

/** The share of the replies to a move that are proved to lose. */
function trapsAfter(oracle: Oracle, position: Position, move: Move): number {
  const replies = oracle.knownMoves(play(position, move));
  return replies.filter(({ value }) => value === 'loss').length / Math.max(1, replies.length);
}

/** How many pieces ahead a drawing move leaves its side, once the captures that it forces are over. */
function leadAfter(oracle: Oracle, position: Position, move: Move): number {
  const after = play(position, move);
  const replies = mustCapture(gridOf(after))
    ? oracle.knownMoves(after).filter(({ value }) => value === 'draw')
    : [];
  return replies.length > 0
    ? -Math.max(...replies.map((reply) => leadAfter(oracle, after, reply.move)))
    : 2 * squaresOf(after, position.turn).length - after.pieces.size;
}

/**
 * The quickest win, the longest defence, or the drawing move that keeps the most pieces and then
 * leaves the most ways to go wrong. By traps alone, it would hand a piece to every flying king.
 * Among equals it takes one that keeps clear of the move limits. Nothing, if no move is proved.
 */
export function bestMove(oracle: Oracle, position: Position): ValuedMove | undefined {
  const moves = oracle.knownMoves(position);
  const top = Math.max(...moves.map(preferenceFor));
  const equals = moves.filter((move) => move.value && preferenceFor(move) === top);
  return sortedBy(equals, ({ move, value }) => {
    if (breaksStreak(position, move)) return Number.MAX_VALUE;
    if (value === 'draw')
      return -leadAfter(oracle, position, move) - trapsAfter(oracle, position, move);
    const isKingStep = move.taken.length === 0 && isKing(position.pieces.get(move.path[0]!));
    return Number(isKingStep === (value === 'win'));
  })[0];
}

/** Best play from a position whose value is proved: to the end, or for a while if it is drawn. */
export function bestLine(oracle: Oracle, start: Position): Move[] {
  const line: Move[] = [];
  const history = [start];
  for (let best = bestMove(oracle, start); best; best = bestMove(oracle, history.at(-1)!)) {
    const { move, value } = best;
    const position = history.at(-1)!;
    if (value === 'draw') {
      const isEnough = line.length >= DRAWN_PLIES && move.taken.length === 0;
      if (isEnough || endingOf(history) || breaksStreak(position, move)) break;
    }
    line.push(move);
    history.push(play(position, move));
  }
  return line;
}

/** The first limit that would stop a line short of its end, going on from a position's own clocks. */
export function limitBrokenBy(start: Position, line: readonly Move[]): Limit | undefined {
  let position = start;
  for (const move of line) {
    const ending = endingOf([position]);
    if (ending?.reason === 'limit') return ending.limit;
    if (breaksStreak(position, move)) return 'king-streak';
    position = play(position, move);
  }
  return undefined;
}
