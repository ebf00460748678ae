import { opponentOf, pieceOf, type Colour } from '../core/board/piece';
import { squaresOf, type Position } from '../core/board/position';
import { COLUMN_STEP, columnOf, rowOf, type Square } from '../core/board/square';
import type { CountedKind } from '../core/game/goal';
import { isCapture } from '../core/game/line';
import { leadOf } from '../core/lookahead/material';
import { gridOf } from '../core/rules/grid';
import { legalMoves, type Move } from '../core/rules/moves';
import { play } from '../core/rules/play';

/** The counted goals once more, by the plain generator. */

const leadIn = (ends: Position[], side: Position['turn']): number =>
  Math.max(...ends.map((end) => leadOf(end, side)));

/** The boards that are left once both sides have made their best captures. */
export function endsOf(position: Position): Position[] {
  const all = legalMoves(gridOf(position))
    .filter(isCapture)
    .map((move) => endsOf(play(position, move)));
  const best = Math.max(...all.map((ends) => leadIn(ends, position.turn)));
  return all.length > 0
    ? all.filter((ends) => leadIn(ends, position.turn) === best).flat()
    : [position];
}

export const isSafeAtOnce = (position: Position, move: Move): boolean =>
  leadIn(endsOf(play(position, move)), position.turn) >= leadOf(position);

type Score = (end: Position, side: Colour) => number;

const difference =
  (worthOf: (end: Position, side: Colour, square: Square) => number): Score =>
  (end, side) => {
    const [own = 0, theirs = 0] = [side, opponentOf(side)].map((colour) =>
      squaresOf(end, colour).reduce((sum, square) => sum + worthOf(end, colour, square), 0),
    );
    return own - theirs;
  };

const isMan = ({ pieces }: Position, side: Colour, square: Square): boolean =>
  pieces.get(square) === pieceOf(side, false);

export const PLAIN_SCORES: Readonly<Record<CountedKind, Score>> = {
  centre: difference(({ size }, _, square) =>
    Number(
      [size / 2, size / 2 + 1].includes(rowOf(square)) &&
        columnOf(square) > 2 &&
        columnOf(square) < size - 1,
    ),
  ),
  tempo: difference((end, side, square) =>
    isMan(end, side, square) ? Math.abs(rowOf(square) - (side === 'white' ? 1 : end.size)) : 0,
  ),
  swap: (end, side) => -squaresOf(end, opponentOf(side)).length,
  formation(end, side) {
    const ways = end.rules === 'turkish' ? [1, COLUMN_STEP] : [COLUMN_STEP - 1, COLUMN_STEP + 1];
    return [...end.pieces.keys()].flatMap((square) =>
      ways.filter((way) => [0, 1, 2].every((i) => isMan(end, side, square + i * way))),
    ).length;
  },
  lock(end, side) {
    const theirs = { ...end, turn: opponentOf(side) };
    return -legalMoves(gridOf(theirs)).filter((move) => isSafeAtOnce(theirs, move)).length;
  },
};
