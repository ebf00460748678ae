import { colourOf, isKing } from '../board/piece';
import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { allSquares, columnOf, distance, hasColourOfA1, isOnBoard, rowOf } from '../board/square';
import type { Direction, Square } from '../board/square';
import { HISTORY_PLIES } from '../lookahead/draw-watch';
import { groundOf, INNER, type Ground } from '../lookahead/numbering';
import { compareCodes } from '../lookahead/ranking';
import { gridOf, KING, otherSide } from '../rules/grid';
import * as hops from '../rules/hops';
import { clockAfter, clocksOf, pliesLeft } from '../rules/limits';
import type { Move } from '../rules/moves';
import { waysAmong, type Kernel, type Variable } from '../tasks/kernel';

/** A bit for each cell. */
type Cells = bigint;

/** `src/kernels/player/index.ts` */
export interface PlayerExports {
  readonly weightsAt: Variable;
  readonly weightCount: Variable;
  readonly nodes: Variable<bigint>;
  readonly bestValue: Variable;
  readonly depthDone: Variable;
  setBoard(cells: Cells, liftsAtOnce: boolean, stepsSideways: boolean): void;
  setWay(way: number, step: number, inner: Cells, turns: number): void;
  setGait(
    side: number,
    isKing: boolean,
    steps: number,
    hops: number,
    flies: boolean,
    landsAnywhere: boolean,
    takesKings: boolean,
    crownedAtEnd: Cells,
    crownedInPassing: Cells,
  ): void;
  setIdleLimits(...pliesLeft: number[]): void;
  setRunningLimit(lane: number, ...armies: [number, number, number, number, boolean]): void;
  makeTable(kilobytes: number): void;
  setPosition(back: number, earlier: number, ...position: Sides): void;
  setPliesLeft(...pliesLeft: number[]): void;
  addMove(from: number, to: number, taken: Cells, king: boolean, liking: number): void;
  keyAfter(index: number): bigint;
  begin(): void;
  think(deepest: number): number;
  favourite(): number;
  listOwnMoves(): number;
  drawsAtOnce(index: number): number;
  staticValue(index: number): number;
}

type Sides = [own: Cells, foes: Cells, kings: Cells, side: number];

/** The kernel follows four move limits. Those that the rules lack never come closer. */
const inLanes = (plies: readonly number[]): number[] => [0, 1, 2, 3].map((i) => plies[i] ?? 1);

const ARMIES = [0, 1, 2, 3].flatMap((men) => [0, 1, 2, 3, 4].map((kings) => ({ men, kings })));

/**
 * An instance of the player's kernel that knows one rule set and board. Cells are numbered along the
 * rows, so that a direction is one difference and turning the board round reverses the numbers.
 */
export class PlayerKernel<Exports extends PlayerExports = PlayerExports> {
  readonly exports: Exports;
  readonly weights: Int16Array;
  private readonly ground: Ground;

  /** `mayGoOn` is asked after about each millisecond's search. */
  constructor(
    kernel: Kernel<Exports>,
    private readonly start: Position,
    kilobytes: number,
    mayGoOn: () => boolean,
  ) {
    const { priority } = RULE_SETS[start.rules];
    const exports = kernel.instantiate({
      hauls: { compareHauls: (a: number, b: number) => compareCodes(priority, a, b) },
      search: { mayGoOn },
    });
    this.exports = exports;
    this.ground = groundOf(start);
    this.teachMoves();
    this.teachLimits();
    exports.makeTable(kilobytes);
    const { memory, weightsAt, weightCount } = exports;
    this.weights = new Int16Array(memory.buffer, weightsAt.value, weightCount.value);
  }

  /** Makes a game's last position the root, with these moves. */
  setUp(
    history: readonly Position[],
    moves: readonly Move[],
    likingFor: (move: Move) => number = () => 0,
  ): void {
    const { exports } = this;
    const position = history.at(-1)!;
    const recent = history
      .slice(-HISTORY_PLIES)
      .filter(({ pieces }) => pieces.size === position.pieces.size);
    recent.forEach((own, i) => exports.setPosition(recent.length - 1 - i, i, ...this.sidesOf(own)));
    const { limits } = RULE_SETS[position.rules];
    exports.setPliesLeft(
      ...inLanes(clocksOf(position).map((clock, i) => pliesLeft(limits[i]!, clock))),
    );
    for (const move of moves) {
      const [from, to] = [this.cellOf(move.path[0]!), this.cellOf(move.path.at(-1)!)];
      exports.addMove(from, to, this.cellsOf(move.taken), move.king, likingFor(move));
    }
  }

  sidesOf({ pieces, turn }: Position): Sides {
    const sides: Sides = [0n, 0n, 0n, Number(turn === 'black')];
    for (const [square, piece] of pieces) {
      const cell = this.cellsOf([square]);
      sides[colourOf(piece) === turn ? 0 : 1] |= cell;
      if (isKing(piece)) sides[2] |= cell;
    }
    return sides;
  }

  /** A board that is played on the other colour is seen in a mirror. */
  private cellOf(square: Square): number {
    const { size } = this.start;
    const [column, row] = [columnOf(square) - 1, rowOf(square) - 1];
    if (this.ground === 'all') return row * size + column;
    return (row * (size + 1) + (this.ground === 'a1' ? column : size - 1 - column)) >> 1;
  }

  private cellsOf(squares: readonly Square[]): Cells {
    return squares.reduce((cells, square) => cells | (1n << BigInt(this.cellOf(square))), 0n);
  }

  private teachMoves(): void {
    const { exports, ground, start } = this;
    const rules = RULE_SETS[start.rules];
    const squares = allSquares(start.size).filter(
      (square) => ground === 'all' || hasColourOfA1(square) === (ground === 'a1'),
    );
    const where = (holds: (square: Square) => boolean): Cells =>
      this.cellsOf(squares.filter(holds));
    const directions = hops.allDirections(rules);

    directions.forEach((direction, way) => {
      const inner = squares.filter((square) => isOnBoard(square + direction, start.size));
      exports.setWay(
        way,
        this.cellOf(inner[0]! + direction) - this.cellOf(inner[0]!),
        this.cellsOf(inner),
        waysAmong(
          directions,
          directions.filter((next) => hops.mayTurn(rules, direction, next)),
        ),
      );
    });
    for (const [side, turn] of (['white', 'black'] as const).entries()) {
      const grid = gridOf({ ...start, turn, pieces: new Map() });
      const stepsOf = (king: boolean): Direction[] =>
        hops
          .stepsFrom(grid, INNER, king)
          .filter((to) => distance(INNER, to) === 1)
          .map((to) => to - INNER);
      for (const king of [false, true])
        exports.setGait(
          side,
          king,
          waysAmong(directions, stepsOf(king)),
          waysAmong(directions, hops.captureDirections(grid, king)),
          hops.flies(rules, king),
          hops.landsAnywhere(rules, king),
          hops.mayTake(grid, king, otherSide(grid.side) | KING),
          where((square) => !king && hops.isFarRow(grid, square)),
          where((square) => !king && hops.goesOnAsKing(grid, king, square)),
        );
      const stepsSideways = stepsOf(false).some((step, _, all) => all.includes(-step));
      exports.setBoard(this.cellsOf(squares), rules.lifting === 'at-once', stepsSideways);
    }
  }

  /** The kernel knows only material, so it takes three kings to hold the long diagonal already. */
  private teachLimits(): void {
    const { limits } = RULE_SETS[this.start.rules];
    const many = ARMIES.at(-1)!;
    this.exports.setIdleLimits(
      ...inLanes(limits.map((limit) => pliesLeft(limit, clockAfter(limit, 0, false, many, many)))),
    );
    for (const [lane, limit] of limits.entries())
      for (const a of ARMIES)
        for (const b of ARMIES)
          for (const isKingStep of [false, true])
            if (clockAfter(limit, 0, isKingStep, a, b) > 0)
              this.exports.setRunningLimit(lane, a.men, a.kings, b.men, b.kings, isKingStep);
  }
}
