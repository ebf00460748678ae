import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { AlphaBeta, type Appraiser } from './alpha-beta';
import { FastBoard } from './fast-board';
import { flagOf, type Packed } from './move-list';
import { contentOf } from './move-tables';
import { heeding, type Limits } from './refereed';
import { WIN } from './score-table';

/**
 * A search in which the side to move wins by standing on a square or, without one, by crowning a
 * man. Everything else is level, the end of the game too.
 */
export function raceSearch(
  position: Position,
  square: Square | undefined,
  megabytes: number,
  limits: Limits,
): AlphaBeta {
  const board = new FastBoard(position);
  const { side: runner, cells, tables } = board;
  const isInPlay = square !== undefined && tables.numbering.squares.includes(square);
  const cell = isInPlay ? tables.numbering.cellOf(square) : undefined;
  const own = contentOf(runner) | contentOf(runner + 1);
  const hasArrived = (move: Packed): boolean =>
    square === undefined ? flagOf(move) === 1 : cell !== undefined && (cells[cell]! & own) !== 0;
  const cutShort: Appraiser['cutShort'] = (_ply, _afterKingStep, move) =>
    board.side !== runner && hasArrived(move) ? -WIN : undefined;
  const whenStuck: Appraiser['whenStuck'] = (...turn) => cutShort(...turn) ?? 0;
  return new AlphaBeta(
    heeding(limits, {
      board,
      isExact: true,
      value: () => 0,
      cutShort,
      whenStuck,
    }),
    megabytes,
  );
}
