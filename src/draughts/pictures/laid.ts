import { withPiece, type Position } from '../../core/board/position';
import type { RulesId } from '../../core/board/rule-sets';
import type { Square } from '../../core/board/square';
import type { PicturedBoard } from '../../core/vision/read-boards';
import {
  bearingAt,
  nextGuess,
  nextQuarters,
  positionOf,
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

/** The doubtful squares that the user has not changed. */
export function openDoubts({ laid: { board, bearing, doubts }, position }: Reading): Square[] {
  const read = positionOf(board, position.rules, bearing).pieces;
  return doubts.filter((square) => position.pieces.get(square) === read.get(square));
}

/** Corrections move with the board. */
function laidAgain({ laid, position }: Reading, rules: RulesId, quarters: number): Reading {
  const next = bearingAt(laid.board, rules, quarters);
  return {
    laid: laidOut(laid.board, next, laid.file),
    position: { ...relaid(position, laid.bearing, next), rules },
  };
}

export const turned = (reading: Reading): Reading =>
  laidAgain(reading, reading.position.rules, nextQuarters(reading.laid.bearing.quarters));

export const underRules = (reading: Reading, rules: RulesId): Reading =>
  laidAgain(reading, rules, reading.laid.bearing.quarters);
