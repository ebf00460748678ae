import type { Position } from '../board/position';
import { MoveList } from '../lookahead/move-list';
import type { Task } from '../tasks/task';
import { Frontier, HOPELESS } from './frontier';
import { holdsAt, isAttack, ProofGraph, winsAt, type Question } from './proof-graph';
import { confirmRepetitions } from './repetitions';
import type { Tablebase } from './tablebase';

/** A unit of work is a look at one child, and this many take about a millisecond. */
const WORK_PER_PAUSE = 25_000;
const WORK_PER_NEW_CHILD = 12;
const WORK_PER_STEP = 8;

/** How far a child may fall behind its rival before the search turns to that. It saves turning often. */
const PATIENCE = 1.5;
/** A child is always allowed a little more than it has, so that rounding cannot stall the search. */
const LEAST_GROWTH = 1.01;
/** The two questions take turns, each as long as this share of the effort so far. */
const TURN_SHARE = 0.25;
const DEEPEST = 400;

/** A question on the search's path. It is left once either of its numbers reaches its limit. */
class Frame {
  question: Question = 0;
  proofLimit = 0;
  disproofLimit = 0;
  /** The move to the next frame. */
  chosen = 0;
  readonly moves = new MoveList();
}

/**
 * Depth-first proof-number search (df-pn) down to the tables. A win is proved from the tables and
 * the ends of games alone, so no cycle can fake one. A draw is proved by `confirmRepetitions`.
 */
export class ProofSearch {
  readonly graph: ProofGraph;
  readonly frontier: Frontier;
  private readonly path: Frame[] = [];
  private depth = -1;
  private work = 0;
  /** Held since repetitions were last confirmed. */
  private presumed: Question[] = [];

  constructor(tablebase: Tablebase, megabytes: number) {
    this.graph = new ProofGraph(megabytes);
    this.frontier = new Frontier(this.graph, tablebase);
  }

  /** Works until the value is proved, or for `effort` pauses. It returns those that it took. */
  *prove(position: Position, effort: number): Task<number> {
    const { graph, frontier } = this;
    frontier.board.setUp(position);
    const root = frontier.node();
    const isOpen = (question: Question): boolean =>
      graph.provedCode(root) === undefined &&
      !graph.isSafe(question) &&
      Math.min(graph.proof[question]!, graph.disproof[question]!) < HOPELESS / 2;
    let used = 0;
    while (used < effort && !graph.isFull) {
      const open = [winsAt(root), holdsAt(root)].filter(isOpen);
      if (open.length === 0) break;
      for (const question of open) {
        const turn = Math.min(Math.ceil((used + 1) * TURN_SHARE), effort - used);
        if (isOpen(question) && turn > 0) used += yield* this.pursue(position, question, turn);
      }
    }
    return used;
  }

  /** Returns the pauses that it took. */
  private *pursue(position: Position, question: Question, pauses: number): Task<number> {
    const { graph } = this;
    let used = 0;
    this.frontier.board.setUp(position);
    // An earlier task may have been given up half way.
    while (this.depth >= 0) graph.onPath[this.path[this.depth--]!.question] = 0;
    this.descend(question, HOPELESS, HOPELESS);
    do {
      while (this.depth >= 0 && this.work < WORK_PER_PAUSE && !graph.isFull) this.step();
      this.work = Math.max(0, this.work - WORK_PER_PAUSE);
      yield;
    } while (++used < pauses && this.depth >= 0 && !graph.isFull);
    this.work += WORK_PER_STEP * confirmRepetitions(graph, this.presumed);
    this.presumed = [];
    return used;
  }

  private descend(question: Question, proofLimit: number, disproofLimit: number): void {
    const { graph, frontier } = this;
    const frame = (this.path[++this.depth] ??= new Frame());
    frame.question = question;
    frame.proofLimit = Math.fround(Math.min(HOPELESS, proofLimit));
    frame.disproofLimit = Math.fround(Math.min(HOPELESS, disproofLimit));
    graph.onPath[question] = 1;
    frontier.listMoves(frame.moves);
    this.work += WORK_PER_STEP;
    if (graph.starts[question >> 1] !== 0) return;
    frontier.expand(question >> 1, frame.moves);
    this.work += WORK_PER_NEW_CHILD * frame.moves.count;
  }

  private ascend(): void {
    this.graph.onPath[this.path[this.depth--]!.question] = 0;
    const frame = this.path[this.depth];
    if (frame) this.frontier.board.takeBack(frame.moves, frame.chosen);
  }

  /** Works out the numbers of the deepest question, then leaves it or goes on to its best child. */
  private step(): void {
    const { graph } = this;
    const { proof, disproof, edges, onPath } = graph;
    const frame = this.path[this.depth]!;
    const { question } = frame;
    const start = graph.starts[question >> 1]!;
    const count = edges[start]!;
    let least = Infinity;
    let next = Infinity;
    let sum = 0;
    for (let index = 0; index < count; index++) {
      const child = graph.childAt(question, start + 1 + index);
      // A repetition is no use to an attacker, and all that a defender needs.
      if (onPath[child] && isAttack(question)) continue;
      const work = onPath[child] ? 0 : disproof[child]!;
      if (work < least) frame.chosen = index;
      next = Math.min(next, Math.max(least, work));
      least = Math.min(least, work);
      sum += proof[child]!;
    }
    this.work += count;
    if (least === 0 || sum === 0) return this.conclude(question, least === 0);

    proof[question] = Math.min(HOPELESS, this.depth < DEEPEST ? least : frame.proofLimit);
    disproof[question] = Math.min(HOPELESS, sum);
    if (proof[question] >= frame.proofLimit || disproof[question] >= frame.disproofLimit)
      return this.ascend();
    const child = graph.childAt(question, start + 1 + frame.chosen);
    this.frontier.board.play(frame.moves, frame.chosen);
    this.descend(
      child,
      Math.max(frame.disproofLimit - sum + proof[child]!, proof[child]! * LEAST_GROWTH),
      Math.max(Math.min(frame.proofLimit, next * PATIENCE), least * LEAST_GROWTH),
    );
  }

  private conclude(question: Question, isYes: boolean): void {
    const { graph } = this;
    if (isYes === isAttack(question)) this.frontier.settle(question >> 1);
    else {
      graph.proof[question] = isYes ? 0 : Infinity;
      graph.disproof[question] = isYes ? Infinity : 0;
      this.presumed.push(question);
    }
    this.ascend();
  }
}
