import type { Position } from '../board/position';
import { SURE_WIN } from '../lookahead/alpha-beta';
import { DrawWatch } from '../lookahead/draw-watch';
import type { FastBoard } from '../lookahead/fast-board';
import { MoveGenerator } from '../lookahead/generator';
import { endsOf, firstOf, flagOf, MoveList } from '../lookahead/move-list';
import { MoveOrder } from '../lookahead/move-order';
import { BLACK_SIDE } from '../lookahead/move-tables';
import { NO_MOVE, WIN } from '../lookahead/score-table';
import type { Move } from '../rules/moves';
import type { Evaluation } from './evaluation';
import { AT_LEAST, AT_MOST, TranspositionTable } from './transposition-table';

const LONGEST_LINE = 120;
/** A capture with too many routes to list takes a lot. */
const CROWDED_GAIN = 1000;

/** A shallow search that beats the bound by this much for each depth stands in for the deep one. */
const CUT = { from: 3, margin: 10, share: 0.4 };

/** The table stores a win's distance from the entry's own position; the search counts from the root. */
const seenFrom = (value: number, plies: number): number =>
  Math.abs(value) < SURE_WIN ? value : value - Math.sign(value) * plies;

/**
 * Alpha-beta that looks less deep at what seems bad, so it proves nothing. It pauses by unwinding:
 * when it is asked again, the transposition table brings it back to the same place.
 */
export class SelectiveSearch {
  nodes = 0;
  /** The last value is void, since `mayGoOn` said no. */
  wasInterrupted = false;
  private readonly board: FastBoard;
  private readonly generator: MoveGenerator;
  private readonly table: TranspositionTable;
  private readonly order = new MoveOrder();
  private readonly lists = Array.from({ length: LONGEST_LINE + 1 }, () => new MoveList());
  private readonly threats = new MoveList();
  private draws: DrawWatch | undefined;
  private mayGoOn: () => boolean = () => true;

  constructor(
    private readonly evaluation: Evaluation,
    kilobytes: number,
  ) {
    this.board = evaluation.board;
    this.generator = new MoveGenerator(this.board);
    this.table = new TranspositionTable(kilobytes);
  }

  /** `mayGoOn` is asked after about each millisecond's work. */
  begin(history: readonly Position[], mayGoOn: () => boolean): void {
    this.draws = new DrawWatch(this.board, history);
    this.mayGoOn = mayGoOn;
    this.table.newSearch();
  }

  /** The value of a legal move, which is only a bound if it is not between `alpha` and `beta`. */
  valueOf(move: Move, depth: number, alpha: number, beta: number): number {
    this.wasInterrupted = false;
    this.board.load(this.lists[0]!, [move]);
    return this.after(0, 0, depth - 1, alpha, beta, true);
  }

  /** The move that the table holds as best. This resets the board, so call `begin` before searching. */
  favouriteIn(position: Position, moves: readonly Move[]): Move | undefined {
    const { board, table, threats: list } = this;
    board.setUp(position);
    if (!table.probe(board)) return undefined;
    board.load(list, moves);
    return moves.find((_, i) => endsOf(list.moves[i]!) === table.move);
  }

  private after(
    ply: number,
    index: number,
    depth: number,
    alpha: number,
    beta: number,
    mayCut: boolean,
  ): number {
    const { board } = this;
    const list = this.lists[ply]!;
    const isKingStep = !list.captures && board.kingsOn(firstOf(list.moves[index]!)) === 1;
    board.play(list, index);
    this.nodes++;
    const value = this.draws!.isDrawn(ply + 1, isKingStep)
      ? this.drawUnlessStuck(ply + 1)
      : this.search(ply + 1, depth, 0 - beta, 0 - alpha, mayCut);
    board.takeBack(list, index);
    return 0 - value;
  }

  private drawUnlessStuck(ply: number): number {
    const { generator, threats } = this;
    const canMove = generator.canStep() || !generator.listCaptures(threats) || threats.captures;
    return canMove ? 0 : ply - WIN;
  }

  private search(ply: number, depth: number, alpha: number, beta: number, mayCut: boolean): number {
    const { generator, evaluation, table, board } = this;
    const list = this.lists[ply]!;
    if (generator.isPauseDue() && !this.mayGoOn()) this.wasInterrupted = true;
    if (this.wasInterrupted) return 0;
    if (!generator.listCaptures(list))
      return Math.min(SURE_WIN - 1, evaluation.value() + CROWDED_GAIN);
    if (!list.captures && !generator.canStep()) return ply - WIN;
    if (ply === LONGEST_LINE) return evaluation.value();
    if (list.count === 1) return this.after(ply, 0, depth, alpha, beta, mayCut);
    // At the horizon a threat is answered once, since a piece may hang.
    if (depth <= 0 && !list.captures && (depth < 0 || !this.isThreatened()))
      return evaluation.value();

    let favourite = NO_MOVE;
    if (depth > 0 && table.probe(board)) {
      const value = seenFrom(table.value, ply);
      const bounds = table.depth >= depth ? table.bounds : 0;
      if (bounds === (AT_LEAST | AT_MOST)) return value;
      if (bounds === AT_LEAST ? value >= beta : bounds === AT_MOST && value <= alpha) return value;
      favourite = table.move;
    }
    if (mayCut && depth >= CUT.from && beta === alpha + 1 && Math.abs(beta) < SURE_WIN / 2) {
      const margin = CUT.margin * depth;
      const shallow = this.search(
        ply,
        (depth * CUT.share) | 0,
        alpha + margin,
        beta + margin,
        false,
      );
      if (shallow >= beta + margin) return shallow < SURE_WIN ? shallow - margin : shallow;
      generator.listCaptures(list);
    }
    if (list.captures) list.mergeOutcomes();
    else generator.listSteps(list);
    return this.bestOf(ply, depth, alpha, beta, favourite);
  }

  private bestOf(
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
    favourite: number,
  ): number {
    const { board, order } = this;
    const list = this.lists[ply]!;
    const isWide = beta > alpha + 1;
    const next = list.captures && depth <= 1 ? Math.min(depth, 0) : depth - 1;
    let best = -WIN;
    let bestMove = NO_MOVE;
    for (let i = 0; i < list.count && best < beta; i++) {
      order.choose(list, i, board.side, favourite);
      const move = list.moves[i]!;
      const least = Math.max(alpha, best);
      const isLate = depth >= 2 && !list.captures && !flagOf(move) && i >= (isWide ? 3 : 1);
      const reduction = !isLate ? 0 : !isWide && i >= 4 && depth > 2 ? 2 : 1;
      const isTested = reduction > 0 || (isWide && i > 0);
      let value = isTested ? this.after(ply, i, next - reduction, least, least + 1, true) : WIN;
      if (value > least) value = this.after(ply, i, next, least, beta, true);
      if (this.wasInterrupted) return 0;
      if (value > least) bestMove = move;
      if (value > best) best = value;
      if (value >= beta && !list.captures) order.reward(list, i, board.side, Math.max(1, depth));
    }
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    if (depth > 0) this.table.store(board, depth, seenFrom(best, -ply), bounds, bestMove);
    return best;
  }

  private isThreatened(): boolean {
    const { board, threats } = this;
    board.side ^= BLACK_SIDE;
    const isListed = this.generator.listCaptures(threats);
    board.side ^= BLACK_SIDE;
    return !isListed || threats.captures;
  }
}
