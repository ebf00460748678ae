import { withPiece, type Position } from '../../core/board/position';
import type { RulesId } from '../../core/board/rule-sets';
import { allSquares, type Square } from '../../core/board/square';
import { sortedBy } from '../../core/tasks/random';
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

/** After so many changes, beside the doubtful squares, the board shows something else. */
const MOST_CORRECTIONS = 6;

function changesTo({ board, bearing, doubts }: Laid, { rules, size, pieces }: Position): number {
  if (size !== board.size) return Infinity;
  const read = positionOf(board, rules, bearing).pieces;
  return allSquares(size).filter(
    (square) => pieces.get(square) !== read.get(square) && !doubts.includes(square),
  ).length;
}

/** The picture as it fits the position, which Undo or Back may have turned. Nothing, if it shows another. */
export function laidUnder({ laid, position }: Reading): Laid | undefined {
  const { board, file } = laid;
  const ways = [0, 1, 2, 3].map((quarters) =>
    laidOut(board, bearingAt(board, position.rules, quarters), file),
  );
  const best = sortedBy([laid, ...ways], (own) => changesTo(own, position))[0]!;
  const seen = board.squares.filter(({ sign }) => sign !== '.').length;
  const fewer = Math.min(seen, position.pieces.size);
  return changesTo(best, position) <= Math.min(MOST_CORRECTIONS, 1 + fewer / 2) ? best : undefined;
}
