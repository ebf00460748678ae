import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { gridOf } from '../rules/grid';
import { outcomeKey } from '../rules/moves';
import { isPlainest } from '../rules/runs';
import { legalRoutes, routeGraphOf } from '../solver/legal-routes';
import { OutOfMemory } from '../solver/memory';
import { fewLegalMoves, needsSolver } from '../solver/plain-moves';
import { finish, type Task } from '../tasks/task';
import { FastBoard } from './fast-board';
import { MoveGenerator } from './generator';
import { MoveList } from './move-list';

/**
 * What counts as one move: each of the `routes`; each of the `runs`, which does not tell apart the
 * landings between two victims in a straight line; or each of the `outcomes`.
 */
export type Counting = 'routes' | 'runs' | 'outcomes';

export const countingOf = (merged = false, runsOnce = false): Counting =>
  merged ? 'outcomes' : runsOnce ? 'runs' : 'routes';

export const MAX_DEPTH = 100;

/** About as many keys as fit the solver's memory. */
const MOST_OUTCOMES = 2_000_000;

/** Counts the move sequences of a length. Its task throws `OutOfMemory` if one move is too much. */
export class Perft {
  readonly task: Task<void>;
  private readonly board: FastBoard;
  private readonly generator: MoveGenerator;
  /** One for each depth. */
  private readonly lists: MoveList[];
  /** Sequences that were met one by one, which keeps them within a double. */
  private listed = 0;
  private solved = 0n;

  constructor(
    position: Position,
    depth: number,
    private readonly counting: Counting = 'routes',
  ) {
    this.board = new FastBoard(position);
    this.generator = new MoveGenerator(this.board);
    this.lists = Array.from({ length: depth + 1 }, () => new MoveList());
    // Only the plain rules know of a king that must rest.
    this.task = depth > 0 ? this.countPlainly(position, depth) : this.count(0);
  }

  /** A lower bound until the task has ended. */
  get total(): bigint {
    return BigInt(this.listed) + this.solved;
  }

  private *count(depth: number): Task<void> {
    if (depth === 0) return void (this.listed += 1);
    const { board, generator } = this;
    const list = this.lists[depth]!;
    if (!this.fill(list)) return yield* this.countPlainly(board.position(), depth);
    if (depth === 1) return void (this.listed += list.count);
    const below = this.lists[depth - 1]!;
    for (let i = 0; i < list.count; i++) {
      board.play(list, i);
      // Most positions are on the last level, and a task for each would cost more than its moves.
      if (depth === 2 && this.fill(below)) this.listed += below.count;
      else yield* this.count(depth - 1);
      board.takeBack(list, i);
      if (generator.isPauseDue()) yield;
    }
  }

  /** Lists the moves that count, unless they are too many. */
  private fill(list: MoveList): boolean {
    if (!this.generator.listMoves(list)) return false;
    if (list.captures && this.counting === 'outcomes') list.mergeOutcomes();
    if (list.captures && this.counting === 'runs') this.mergeRuns(list);
    return true;
  }

  private mergeRuns(list: MoveList): void {
    const { board } = this;
    for (let i = list.count - 1; i >= 0 && list.count > 1; i--) {
      if (list.hopCount(i) > 1 && !isPlainest(RULE_SETS[board.tables.rules], board.moveAt(list, i)))
        list.swap(i, --list.count);
    }
  }

  /** Takes the moves one at a time from the rules or the solver, however many they are. */
  private *countPlainly(position: Position, depth: number): Task<void> {
    const { board, counting } = this;
    const grid = gridOf(position);
    const few = fewLegalMoves(grid);
    if (!few && depth === 1 && counting === 'routes' && needsSolver(position)) {
      const graph = yield* routeGraphOf(position);
      return void (this.solved += graph!.total);
    }
    const list = this.lists[depth]!;
    const outcomes = new Set<string>();
    for (const move of few ?? legalRoutes(position)) {
      yield;
      if (!move || (counting === 'runs' && !isPlainest(grid.rules, move))) continue;
      if (counting === 'outcomes') {
        if (outcomes.size > MOST_OUTCOMES) throw new OutOfMemory();
        if (outcomes.size === outcomes.add(outcomeKey(grid, move)).size) continue;
      }
      board.load(list, [move]);
      board.play(list, 0);
      yield* this.count(depth - 1);
      board.takeBack(list, 0);
    }
  }
}

export function perft(position: Position, depth: number, counting?: Counting): number {
  const counter = new Perft(position, depth, counting);
  finish(counter.task);
  return Number(counter.total);
}
