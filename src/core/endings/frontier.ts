import type { Position } from '../board/position';
import { FastBoard } from '../lookahead/fast-board';
import { MoveGenerator } from '../lookahead/generator';
import { MoveList } from '../lookahead/move-list';
import { BLACK_SIDE, WHITE_SIDE } from '../lookahead/move-tables';
import { codeOf, DRAWN, isLoss, meritOf, NO_MERIT, NO_MOVE, type Code } from './code';
import { holdsAt, NONE, winsAt, type Node, type ProofGraph } from './proof-graph';
import type { Tablebase } from './tablebase';

/** How much easier a proof is guessed to be for each piece ahead. */
const LEAD_FACTOR = 2;
const KING_WORTH = 1.3;
const MOST_LEAD = 4;

/** The work of a question that is not worth asking, such as one with too many routes to list. */
export const HOPELESS = 1e30;

/** Turns positions into nodes of a proof graph: known from the tables, or with a first guess. */
export class Frontier {
  readonly board: FastBoard;
  private readonly generator: MoveGenerator;
  private readonly replies = new MoveList();
  private readonly children: Node[] = [];

  constructor(
    private readonly graph: ProofGraph,
    private readonly tablebase: Tablebase,
  ) {
    this.board = new FastBoard(tablebase.armies.geometry.origin);
    this.generator = new MoveGenerator(this.board);
  }

  /** Adds nothing to the graph. */
  knownNode(position: Position): Node {
    const { board, graph } = this;
    board.setUp(position);
    const code = this.lookUp();
    return code === undefined ? graph.find(board.keyLow, board.keyHigh) : graph.leaf(code);
  }

  /** That of the position on the board. */
  node(): Node {
    const { board, graph, replies } = this;
    const code = this.lookUp();
    if (code !== undefined) return graph.leaf(code);
    const known = graph.find(board.keyLow, board.keyHigh);
    if (known !== NONE) return known;
    const node = graph.add(board.keyLow, board.keyHigh);
    if (!this.listMoves(replies)) this.guess(node, HOPELESS, HOPELESS);
    else if (replies.count === 0) graph.settle(node, NO_MOVE, true);
    else {
      const ease = LEAD_FACTOR ** this.leadAfter(replies);
      this.guess(node, 1 / ease, replies.count * ease);
    }
    return node;
  }

  /** One for each outcome, always in the same order. It says whether they were few enough. */
  listMoves(list: MoveList): boolean {
    const isListed = this.generator.listMoves(list);
    if (isListed && list.captures) list.mergeOutcomes();
    return isListed;
  }

  expand(node: Node, list: MoveList): void {
    const { board, children } = this;
    for (let index = 0; index < list.count; index++) {
      board.play(list, index);
      children[index] = this.node();
      board.takeBack(list, index);
    }
    this.graph.link(node, children, list.count);
  }

  /** For a node whose children prove it won or lost. Its length is exact if no open move could change it. */
  settle(node: Node): void {
    const { graph } = this;
    const start = graph.starts[node]!;
    let [best, isExact] = [NO_MERIT, true];
    for (let edge = start + graph.edges[start]!; edge > start; edge--) {
      const child = graph.edges[edge]!;
      if (graph.codes[child] !== DRAWN) best = Math.max(best, meritOf(graph.codes[child]!));
    }
    const code = codeOf(best);
    for (let edge = start + graph.edges[start]!; edge > start; edge--) {
      const child = graph.edges[edge]!;
      isExact &&= graph.isExact(child) || (!isLoss(code) && graph.isSafe(holdsAt(child)));
    }
    graph.settle(node, code, isExact || code === NO_MOVE + 1);
  }

  private lookUp(): Code | undefined {
    const { board, tablebase } = this;
    const isOneEach = board.countOf(WHITE_SIDE) === 1 && board.countOf(BLACK_SIDE) === 1;
    return isOneEach && tablebase.armies.geometry.drawsOneEach ? DRAWN : tablebase.probe(board);
  }

  private guess(node: Node, yes: number, no: number): void {
    const { proof, disproof } = this.graph;
    proof[winsAt(node)] = proof[holdsAt(node)] = yes;
    disproof[winsAt(node)] = disproof[holdsAt(node)] = no;
  }

  /** Of the side to move, with what it is about to take. */
  private leadAfter(moves: MoveList): number {
    const { counts, side } = this.board;
    const other = side ^ BLACK_SIDE;
    const lead =
      counts[side]! - counts[other]! + KING_WORTH * (counts[side + 1]! - counts[other + 1]!);
    return Math.max(-MOST_LEAD, Math.min(MOST_LEAD, lead + moves.hopCount(0)));
  }
}
