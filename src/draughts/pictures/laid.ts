import { withPiece, type Position } from '../../core/board/position';
import type { PicturedBoard } from '../../core/vision/read-boards';
import {
  bearingAt,
  nextGuess,
  nextQuarters,
  relaid,
  squareUnder,
  type Bearing,
} from '../../core/vision/seen';
import type { Laid } from '../../state/pictures';

export function laidOut(board: PicturedBoard, bearing: Bearing, file: File | undefined): Laid {
  const seen = new Map(board.squares.map((own, i) => [squareUnder(bearing, board.size, i), own]));
  return {
    board,
    bearing,
    file,
    doubts: [...seen].flatMap(([square, { isDoubtful }]) => (isDoubtful ? square : [])),
    corrected: (position, square) =>
      withPiece(position, square, nextGuess(seen.get(square)!, position.pieces.get(square))),
  };
}

/** A reading, with the position that the user has made of it. */
export interface Reading {
  readonly laid: Laid;
  readonly position: Position;
}

/** Corrections turn with the board. */
export function turned({ laid: { board, bearing, file }, position }: Reading): Reading {
  const next = bearingAt(board, position.rules, nextQuarters(bearing.quarters));
  return { laid: laidOut(board, next, file), position: relaid(position, bearing, next) };
}
