import { DraughtsPlayer } from 'rapid-draughts';
import {
  EnglishDraughts,
  EnglishDraughtsComputerFactory,
  type EnglishDraughtsEngine,
} from 'rapid-draughts/english';
import { colourOf, isKing, type Piece } from '../src/core/board/piece';
import type { Position } from '../src/core/board/position';
import { gridOf } from '../src/core/rules/grid';
import { numberedSquares } from '../src/core/rules/layout';
import { legalMoves, type Move } from '../src/core/rules/moves';

function countFrom(engine: EnglishDraughtsEngine, depth: number): number {
  if (depth === 1) return engine.moves.length;
  let total = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    total += countFrom(next, depth - 1);
  }
  return total;
}

/** English perft by `rapid-draughts`. Like Dama's, it counts the last moves without playing them. */
export const peerPerft = (depth: number): number =>
  countFrom(EnglishDraughts.setup().engine, depth);

const SQUARES = numberedSquares('english', 8);

/** The bit that `rapid-draughts` gives to each of the squares 1 to 32. */
// prettier-ignore
const BITS = [
  11, 5, 31, 25, 10, 4, 30, 24, 3, 29, 23, 17, 2, 28, 22, 16,
  27, 21, 15, 9, 26, 20, 14, 8, 19, 13, 7, 1, 18, 12, 6, 0,
];

/** The move of its alpha-beta player in an English position. */
export async function peerMove(position: Position, maxDepth: number): Promise<Move> {
  const bitsOf = (holds: (piece: Piece) => boolean): number =>
    [...position.pieces]
      .filter(([, piece]) => holds(piece))
      .reduce((bits, [square]) => bits + 2 ** BITS[SQUARES.indexOf(square)]!, 0);
  const game = EnglishDraughts.setup({
    player: position.turn === 'white' ? DraughtsPlayer.LIGHT : DraughtsPlayer.DARK,
    board: {
      light: bitsOf((piece) => colourOf(piece) === 'white'),
      dark: bitsOf((piece) => colourOf(piece) === 'black'),
      king: bitsOf(isKing),
    },
  });
  const { origin, destination, captures } = await EnglishDraughtsComputerFactory.alphaBeta({
    maxDepth,
  })(game);
  // It stops a king one hop short of closing a ring, so its victims may be only the first.
  const begun = legalMoves(gridOf(position)).filter(
    ({ path, taken }) =>
      path[0] === SQUARES[origin] &&
      path[Math.max(1, captures.length)] === SQUARES[destination] &&
      captures.every((victim) => taken.includes(SQUARES[victim]!)),
  );
  return begun[0]!;
}
