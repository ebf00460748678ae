import type { Position } from '../board/position';
import { gridOf, positionOn, type Grid } from '../rules/grid';
import { outcomeKey, type Move } from '../rules/moves';
import { playOn } from '../rules/play';
import { isPlainest } from '../rules/runs';
import { finish, type Task } from '../tasks/task';
import { fewLegalMoves, legalRoutes, needsSolver, routeGraphOf } from './legal-routes';
import { OutOfMemory } from './memory';

/**
 * What counts as one move: each of the `routes`; each of the `runs`, which does not tell apart the
 * landings between two victims in a straight line; or each of the `outcomes`.
 */
export type Counting = 'routes' | 'runs' | 'outcomes';

export const countingOf = (merged = false, runsOnce = false): Counting =>
  merged ? 'outcomes' : runsOnce ? 'runs' : 'routes';

export const MAX_DEPTH = 100;

const MOVES_PER_PAUSE = 1024;
/** About as many keys as fit the solver's memory. */
const MOST_OUTCOMES = 2_000_000;

/** Counts the move sequences of a length. Its task throws `OutOfMemory` if one move is too much. */
export class Perft {
  /** A lower bound until the task has ended. */
  total = 0n;
  readonly task: Task<void>;
  private readonly grid: Grid;
  private visited = 0;

  constructor(
    private readonly position: Position,
    depth: number,
    private readonly counting: Counting = 'routes',
  ) {
    this.grid = gridOf(position);
    this.task = this.count(depth);
  }

  private *count(depth: number): Task<void> {
    if (depth === 0) return this.add(1n);
    const { grid, counting } = this;
    const few = fewLegalMoves(grid);
    const crowded = few ? undefined : positionOn(grid, this.position.rules);
    if (depth === 1 && counting === 'routes') {
      if (few) return this.add(BigInt(few.length));
      if (needsSolver(crowded!)) return this.add((yield* routeGraphOf(crowded!))!.total);
    }
    const outcomes = new Set<string>();
    for (const move of few ?? legalRoutes(crowded!)) {
      if (!move || ++this.visited % MOVES_PER_PAUSE === 0) yield;
      if (!move || !this.counts(move, outcomes)) continue;
      const undo = playOn(grid, move);
      yield* this.count(depth - 1);
      undo();
    }
  }

  private add(count: bigint): void {
    this.total += count;
  }

  private counts(move: Move, outcomes: Set<string>): boolean {
    if (this.counting === 'routes' || move.taken.length === 0) return true;
    if (this.counting === 'runs') return isPlainest(this.grid.rules, move);
    if (outcomes.size > MOST_OUTCOMES) throw new OutOfMemory();
    return outcomes.size < outcomes.add(outcomeKey(this.grid, move)).size;
  }
}

export function perft(position: Position, depth: number, counting?: Counting): number {
  const counter = new Perft(position, depth, counting);
  finish(counter.task);
  return Number(counter.total);
}
