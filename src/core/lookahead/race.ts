import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { AlphaBeta } from './alpha-beta';
import { FastBoard } from './fast-board';
import { contentOf } from './move-tables';
import { heeding, type Limits } from './refereed';
import { WIN } from './score-table';

/**
 * A search in which the side to move wins by standing on a square or, without one, by having one
 * king more than now. Everything else is level, the end of the game too.
 */
export function raceSearch(
  position: Position,
  square: Square | undefined,
  megabytes: number,
  limits: Limits,
): AlphaBeta {
  const board = new FastBoard(position);
  const { side: runner, counts, cells, tables } = board;
  const kings = counts[runner + 1]!;
  const isInPlay = square !== undefined && tables.numbering.squares.includes(square);
  const cell = isInPlay ? tables.numbering.cellOf(square) : undefined;
  const own = contentOf(runner) | contentOf(runner + 1);
  const hasArrived = (): boolean =>
    square === undefined
      ? counts[runner + 1]! > kings
      : cell !== undefined && (cells[cell]! & own) !== 0;
  const cutShort = (): number | undefined =>
    board.side !== runner && hasArrived() ? -WIN : undefined;
  return new AlphaBeta(
    heeding(limits, {
      board,
      isExact: true,
      value: () => 0,
      cutShort,
      whenStuck: () => cutShort() ?? 0,
    }),
    megabytes,
  );
}
