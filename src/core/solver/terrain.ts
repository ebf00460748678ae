import type { Position } from '../board/position';
import { oneTo, squareAt, type Square } from '../board/square';
import { cellAt, hasKing, KING, otherSide, type Grid } from '../rules/grid';
import * as hops from '../rules/hops';
import { waysAmong } from '../tasks/kernel';
import type { SolverKernel } from './kernel';

const FLIGHTS_PER_PIECE = 16;

/** A position as the kernel has surveyed it. `src/kernels/solver/terrain.ts` says how flights are numbered. */
export class Terrain {
  /** The pieces that might be taken. No route takes any other. */
  readonly targets: readonly Square[];
  private readonly numbers: ReadonlyMap<Square, number>;

  constructor(
    position: Position,
    readonly grid: Grid,
    /** The squares of the pieces that can start a capture. */
    readonly starts: readonly Square[],
    kernel: SolverKernel,
  ) {
    teachRules(kernel, grid);
    for (const square of position.pieces.keys()) {
      if (cellAt(grid, square) & grid.side) kernel.addObstacle(square);
      else kernel.addPiece(square, hasKing(grid, square), true);
    }
    for (const square of starts) kernel.addPiece(square, hasKing(grid, square), false);
    kernel.survey();
    this.targets = oneTo(kernel.targetCount.value).map((number) => kernel.squareOf(number - 1));
    this.numbers = new Map(this.targets.map((square, number) => [square, number]));
  }

  /** The flight with which a king or a man makes a hop. */
  flightOf({ over, direction }: hops.Hop, king: boolean): number {
    const way = hops.allDirections(this.grid.rules).indexOf(direction);
    return FLIGHTS_PER_PIECE * this.numbers.get(over)! + 2 * way + Number(king);
  }

  /** Where a flight's victim stands, or a capturer at rest. */
  squareOf(flight: number): Square {
    const piece = Math.floor(flight / FLIGHTS_PER_PIECE);
    return this.targets[piece] ?? this.starts[piece - this.targets.length]!;
  }
}

function teachRules(kernel: SolverKernel, grid: Grid): void {
  const { rules, size } = grid;
  const directions = hops.allDirections(rules);

  kernel.clear(grid.cells.length, rules.lifting === 'at-once');
  directions.forEach((direction, way) => {
    const turns = directions.filter((next) => hops.mayTurn(rules, direction, next));
    kernel.setWay(way, direction, waysAmong(directions, turns));
  });
  for (const king of [false, true])
    kernel.setGait(
      king,
      waysAmong(directions, hops.captureDirections(grid, king)),
      hops.flies(rules, king),
      hops.landsAnywhere(rules, king),
      hops.mayTake(grid, king, otherSide(grid.side) | KING),
    );
  for (let column = 1; column <= size; column++) {
    const ends = [squareAt(column, 1), squareAt(column, size)] as const;
    kernel.addColumn(...ends, ends.find((end) => hops.goesOnAsKing(grid, false, end)) ?? 0);
  }
}
