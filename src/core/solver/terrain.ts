import type { Position } from '../board/position';
import { type Direction, type Square } from '../board/square';
import { gridOf, cellAt, EMPTY, hasKing, otherSide, type Grid } from '../rules/grid';
import {
  AT_REST,
  captureDirections,
  flies,
  goesOnAsKing,
  landsAnywhere,
  mayTake,
  mayTurn,
} from '../rules/hops';
import { capturers } from '../rules/moves';

/** A piece has just jumped `over` and will land somewhere behind it; or it rests on `over`. */
export interface Flight {
  readonly over: Square;
  readonly direction: Direction;
  readonly king: boolean;
}

export const flightKey = ({ over, direction, king }: Flight): number =>
  (over * 1024 + direction + 512) * 2 + Number(king);

/** Each pass can only shrink the targets, and any pass gives a safe bound. */
const MOST_PASSES = 4;

/** The board with every hop that some order of captures might open. */
export class Terrain {
  readonly grid: Grid;
  /** The squares of the pieces that can start a capture. */
  readonly starts: readonly Square[];
  /** The pieces that might be taken. No route takes any other. */
  targets: readonly Square[];
  readonly firstFlights: readonly Flight[];
  private readonly isTarget: Uint8Array;
  private readonly mayBeFree: Uint8Array;

  constructor(position: Position) {
    const grid = (this.grid = gridOf(position));
    this.starts = capturers(grid);
    this.firstFlights = this.starts.map((over) => ({
      over,
      direction: AT_REST,
      king: hasKing(grid, over),
    }));
    this.isTarget = new Uint8Array(grid.cells.length);
    this.mayBeFree = grid.cells.map((cell) => Number(cell === EMPTY));
    for (const start of this.starts) this.mayBeFree[start] = 1;

    this.targets = [...position.pieces.keys()].filter(
      (square) => cellAt(grid, square) & otherSide(grid.side),
    );
    this.mark(this.targets, 1);
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const reached = this.reachableTargets();
      if (reached.length === this.targets.length) break;
      this.mark(this.targets, 0);
      this.mark(reached, 1);
      this.targets = reached;
    }
  }

  /** Where a flight might end, nearest first. Each needs all those before it to be free. */
  landings({ over, direction, king }: Flight): Square[] {
    if (direction === AT_REST) return [over];
    const squares: Square[] = [];
    for (let square = over + direction; this.isOpen(square); square += direction) {
      squares.push(square);
      if (!landsAnywhere(this.grid.rules, king)) break;
    }
    return squares;
  }

  /** The flights that might follow when `flight` ends on `landing`. */
  flightsAfter(flight: Flight, landing: Square): Flight[] {
    const { grid } = this;
    const king =
      flight.direction === AT_REST ? flight.king : goesOnAsKing(grid, flight.king, landing);
    const flights: Flight[] = [];
    for (const direction of captureDirections(grid, king)) {
      if (!mayTurn(grid.rules, flight.direction, direction)) continue;
      for (let over = landing + direction; over > 0; over += direction) {
        if (
          this.isTarget[over] &&
          mayTake(grid, king, cellAt(grid, over)) &&
          this.isOpen(over + direction)
        ) {
          flights.push({ over, direction, king });
        }
        if (!flies(grid.rules, king) || !this.isOpen(over)) break;
      }
    }
    return flights;
  }

  private isOpen(square: Square): boolean {
    return square > 0 && this.mayBeFree[square] === 1;
  }

  private mark(squares: readonly Square[], flag: number): void {
    for (const square of squares) {
      this.isTarget[square] = flag;
      if (this.grid.rules.lifting === 'at-once') this.mayBeFree[square] = flag;
    }
  }

  private reachableTargets(): Square[] {
    const reached = new Set<Square>();
    const flown = new Set<number>();
    const landed = new Set<number>();
    const isNew = (seen: Set<number>, key: number): boolean => seen.size < seen.add(key).size;
    const queue = [...this.firstFlights];
    for (const flight of queue) {
      for (const landing of this.landings(flight)) {
        if (
          !isNew(
            landed,
            flightKey({ over: landing, direction: flight.direction, king: flight.king }),
          )
        )
          break;
        for (const next of this.flightsAfter(flight, landing)) {
          if (!isNew(flown, flightKey(next))) continue;
          reached.add(next.over);
          queue.push(next);
        }
      }
    }
    return [...reached];
  }
}
