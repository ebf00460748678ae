import type { Position } from '../board/position';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { crowdedMoves } from './crowded';
import type { FastBoard } from './fast-board';
import { MoveGenerator } from './generator';
import { endsOf, firstOf, MoveList, type Packed } from './move-list';
import { MoveOrder } from './move-order';
import { NO_MOVE, ScoreTable, WIN } from './score-table';

/** What a search values. Values are whole numbers in favour of the side to move. */
export interface Appraiser {
  readonly board: FastBoard;
  /** All wins are equal, and a value holds for its own depth alone. Otherwise sooner is better. */
  readonly isExact: boolean;
  /** The board's value, when the search goes no further. */
  value(): number;
  /** A value that ends the line here, `ply` moves in. It sees every position of a line in turn. */
  cutShort(ply: number, afterKingStep: boolean, move: Packed): number | undefined;
  /** The board's value when the side to move is stuck, if that is not simply a loss. */
  whenStuck?(ply: number, afterKingStep: boolean, move: Packed): number;
  /** The search is about to start from this position. */
  begin?(position: Position): void;
  /** Tells apart positions that look alike, where their past changes their value. */
  salt?(ply: number, depth: number): number;
}

/** Values beyond this are wins, less the moves that they take. */
export const SURE_WIN = WIN - 5000;

/** A pause of the solver counts as this many nodes. */
const NODES_PER_PAUSE = 100;

const TABLE_SHARE = 1 / 16;
export const SOLVER_SHARE = 1 / 2;

// What `open` returns instead of a value.
const OPENED = 2 * WIN;
const CROWDED = 3 * WIN;

/** A position of the line being searched. */
class Frame {
  readonly list = new MoveList();
  /** The move being tried. */
  index = 0;
  depth = 0;
  alpha = 0;
  beta = 0;
  best = 0;
  bestMove = NO_MOVE;
  favourite = NO_MOVE;
  /** The move has passed a quick test of whether it is better, and now gets its true value. */
  isRetrying = false;
  /** An only capture is quicker to play than to look up, so it stays out of the table. */
  isForced = false;
  /** The position's key in the table. */
  keyLow = 0;
  keyHigh = 0;
}

/**
 * Alpha-beta search with narrow windows after the first move. Its stack is its own, so it can pause
 * anywhere and no line is too long. Captures cost no depth.
 */
export class AlphaBeta {
  /** The positions visited. */
  nodes = 0;
  /** The search pauses at once when it gets this far. */
  mostNodes = Infinity;
  private readonly board: FastBoard;
  private readonly generator: MoveGenerator;
  private readonly table: ScoreTable;
  private readonly order = new MoveOrder();
  private readonly frames = [new Frame()];
  private ply = 0;
  /** What the board holds, unless a search was left in the middle. */
  private shown: Position | undefined;

  constructor(
    private readonly appraiser: Appraiser,
    readonly megabytes: number,
  ) {
    this.board = appraiser.board;
    this.generator = new MoveGenerator(this.board);
    this.table = new ScoreTable(appraiser.isExact, megabytes * TABLE_SHARE * 2 ** 20);
  }

  /**
   * The value of a legal move, which is only a bound if it is not between `alpha` and `beta`. It may
   * throw `OutOfMemory`.
   */
  *valueOf(
    position: Position,
    move: Move,
    depth: number,
    alpha: number,
    beta: number,
  ): Task<number> {
    const { board, frames } = this;
    this.show(position);
    this.shown = undefined;
    this.ply = 0;
    board.load(frames[0]!.list, [move]);
    this.begin(frames[0]!, depth, alpha, beta);
    for (;;) {
      const stop = this.advance();
      if (stop === 'done') break;
      if (stop === 'crowded') {
        const limits = { megabytes: this.megabytes * SOLVER_SHARE, patience: 0 };
        const { moves } = yield* this.charged(crowdedMoves(board.position(), limits));
        board.load(frames[this.ply]!.list, moves);
      }
      yield;
      yield* this.table.makeRoom();
    }
    this.shown = position;
    return frames[0]!.best;
  }

  /** Every legal move in the order of routes, unless they are too many for the generator. */
  fewMovesIn(position: Position): Move[] | undefined {
    this.show(position);
    return this.generator.legalMovesIn(position, this.frames[0]!.list);
  }

  /** The same moves, led by one that an earlier search found best. */
  likeliestFirst(position: Position, moves: readonly Move[]): Move[] {
    const { board, table } = this;
    this.show(position);
    table.look(board, 0);
    const { list } = this.frames[0]!;
    board.load(list, moves);
    const at = moves.findIndex((_, i) => endsOf(list.moves[i]!) === table.move);
    return at > 0 ? [moves[at]!, ...moves.toSpliced(at, 1)] : [...moves];
  }

  /** Runs a task that uses this search, and gives it up at `mostNodes`. */
  *withinBudget<Result>(task: Task<Result>): Task<Result | undefined> {
    for (;;) {
      const step = task.next();
      if (step.done) return step.value;
      if (this.nodes >= this.mostNodes) return undefined;
      yield;
    }
  }

  /** Counts other work as nodes, so that a budget ends it too. */
  *charged<Result>(task: Task<Result>): Task<Result> {
    for (;;) {
      const step = task.next();
      if (step.done) return step.value;
      this.nodes += NODES_PER_PAUSE;
      yield;
    }
  }

  private show(position: Position): void {
    if (this.shown === position) return;
    this.board.setUp(position);
    this.appraiser.begin?.(position);
    this.shown = position;
  }

  private advance(): 'done' | 'paused' | 'crowded' {
    const { board, frames } = this;
    let frame = frames[this.ply]!;
    for (;;) {
      let value: number;
      if (frame.index < frame.list.count && frame.best < frame.beta) {
        if (this.generator.isPauseDue() || this.nodes >= this.mostNodes) return 'paused';
        value = this.descend(frame);
        if (value === CROWDED) return 'crowded';
        if (value === OPENED) {
          frame = frames[this.ply]!;
          continue;
        }
      } else {
        if (this.ply === 0) return 'done';
        value = this.close(frame);
      }
      frame = frames[--this.ply]!;
      board.takeBack(frame.list, frame.index);
      this.weigh(frame, 0 - value);
    }
  }

  private descend(frame: Frame): number {
    const { board } = this;
    const { list, index, isRetrying } = frame;
    if (!isRetrying) this.order.choose(list, index, board.side, frame.favourite);
    const move = list.moves[index]!;
    const isKingStep = !list.captures && board.kingsOn(firstOf(move)) === 1;
    board.play(list, index);
    this.nodes++;
    this.ply++;
    const alpha = Math.max(frame.alpha, frame.best);
    const beta = index === 0 || isRetrying ? frame.beta : alpha + 1;
    const depth = list.captures ? frame.depth : Math.max(0, frame.depth - 1);
    return this.open(depth, 0 - beta, 0 - alpha, isKingStep, move);
  }

  /** The board's value if it needs no search. Otherwise it gets a frame. */
  private open(
    depth: number,
    alpha: number,
    beta: number,
    afterKingStep: boolean,
    move: Packed,
  ): number {
    const { appraiser, generator, table, frames, ply } = this;
    if (ply === frames.length) frames.push(new Frame());
    const frame = frames[ply]!;
    const { list } = frame;
    const isListed = generator.listCaptures(list);
    const isQuiet = isListed && !list.captures;
    if (isQuiet && !generator.canStep())
      return (
        appraiser.whenStuck?.(ply, afterKingStep, move) ?? (appraiser.isExact ? -WIN : ply - WIN)
      );
    const early = appraiser.cutShort(ply, afterKingStep, move);
    if (early !== undefined) return early;
    if (isQuiet && depth === 0) return appraiser.value();

    this.begin(frame, depth, alpha, beta);
    frame.isForced = isListed && list.count === 1;
    if (frame.isForced) return OPENED;
    frame.keyLow = this.board.keyLow;
    frame.keyHigh = this.board.keyHigh ^ (appraiser.salt?.(ply, depth) ?? 0);
    table.look(frame, depth);
    const lower = this.seenFrom(table.lower, ply);
    const upper = this.seenFrom(table.upper, ply);
    if (lower >= beta || lower === upper) return lower;
    if (upper <= alpha) return upper;
    frame.favourite = table.move;
    if (!isListed) return CROWDED;
    if (isQuiet) generator.listSteps(list);
    else list.mergeOutcomes();
    return OPENED;
  }

  private begin(frame: Frame, depth: number, alpha: number, beta: number): void {
    frame.index = 0;
    frame.depth = depth;
    frame.alpha = alpha;
    frame.beta = beta;
    frame.best = -WIN;
    frame.bestMove = frame.favourite = NO_MOVE;
    frame.isRetrying = false;
  }

  private weigh(frame: Frame, value: number): void {
    const { list, index } = frame;
    const isBetter = value > frame.alpha && value > frame.best;
    frame.isRetrying = isBetter && value < frame.beta && index > 0 && !frame.isRetrying;
    if (frame.isRetrying) return;
    if (isBetter) frame.bestMove = list.moves[index]!;
    if (value > frame.best) frame.best = value;
    if (value >= frame.beta && !list.captures)
      this.order.reward(list, index, this.board.side, frame.depth);
    frame.index++;
  }

  private close(frame: Frame): number {
    const { isForced, depth, alpha, beta, best, bestMove } = frame;
    if (isForced) return best;
    const value = this.seenFrom(best, -this.ply);
    this.table.store(
      frame,
      depth,
      best > alpha ? value : -WIN,
      best < beta ? value : WIN,
      bestMove,
    );
    return best;
  }

  /** The table counts the way to a win from its own position, and the search from the first. */
  private seenFrom(value: number, plies: number): number {
    const size = Math.abs(value);
    return this.appraiser.isExact || size < SURE_WIN ? value : value - Math.sign(value) * plies;
  }
}
