import type { Position } from '../board/position';
import type { Move } from '../rules/moves';
import { finish, type Task } from '../tasks/task';
import { Counter } from './count';
import { BITS_PER_WORD, HopTable } from './hop-table';
import { Memory, OutOfMemory } from './memory';
import { Records } from './records';
import { RouteGraph } from './route-graph';
import { Scout } from './scout';
import { Sweep } from './sweep';
import { Terrain } from './terrain';

/** What is known of a position's answer. */
export interface Summary {
  /** The pieces that the best route found takes. */
  readonly captures: number;
  /** Nothing better exists. */
  readonly proved: boolean;
  readonly routeCount: bigint;
  /** `routeCount` is exact, not a lower bound. */
  readonly counted: boolean;
  /** The first route once they are counted; until then, the best found. */
  readonly best: Move | undefined;
  /** Distinct moments of the capture examined so far. */
  readonly examined: number;
  /** The count was given up for want of memory. */
  readonly outOfMemory: boolean;
}

export const DEFAULT_MEGABYTES = 512;
/** The rest is left to the runtime and to arrays that wait to be collected. */
const USABLE_SHARE = 0.7;

/** The scout gets a turn after this many nodes, so small positions are counted without it. */
const NODES_PER_TURN = 2000;
/** A one-word sweep soon ends and late dives rarely help it, so turns come ever further apart. */
const TURN_SPACING = 1.125;
const LONGEST_TURN = 400;

/** Finds, proves and counts the longest captures of one position, a slice at a time. */
export class Search {
  /** Every best route, once they are counted. */
  graph: RouteGraph | undefined;
  readonly task: Task<void>;
  private readonly terrain: Terrain;
  private readonly scout: Scout;
  private sweep: Sweep | undefined;
  private examined = 0;
  /** The scout's route is the best, although the routes are not yet counted. */
  proved = false;
  outOfMemory = false;
  hasFailed = false;

  constructor(
    readonly position: Position,
    private readonly megabytes = DEFAULT_MEGABYTES,
  ) {
    this.terrain = new Terrain(position);
    this.scout = new Scout(position, this.terrain);
    this.task = this.run();
  }

  summary(): Summary {
    const { graph, scout, examined, outOfMemory } = this;
    const counted = graph !== undefined || this.terrain.starts.length === 0;
    const [best] = this.routes();
    return {
      captures: best?.taken.length ?? 0,
      proved: counted || this.proved,
      routeCount: graph?.total ?? BigInt(scout.found),
      counted,
      best,
      examined,
      outOfMemory,
    };
  }

  /** The best routes in order from number `offset`. Until they are counted, only the best found. */
  *routes(offset = 0n): Generator<Move, void> {
    if (this.graph) yield* this.graph.routes(offset);
    else if (this.scout.best && offset === 0n) yield this.scout.best.move;
  }

  private *run(): Task<void> {
    if (this.terrain.starts.length === 0) return;
    const scouting = this.scout.run();
    const scoutFor = (hops: number): void => {
      for (let i = 0; i < hops && !this.proved; i++) this.proved = scouting.next().done === true;
    };
    while (!this.scout.best) scoutFor(1);

    // The more there is to take, the less likely a count, and the more the scout matters.
    const turn = Math.min(LONGEST_TURN, this.terrain.targets.length ** 3 / 1000);
    const isWide = turn === LONGEST_TURN;
    const spacing = this.terrain.targets.length <= BITS_PER_WORD ? TURN_SPACING : 1;
    try {
      let nextTurn = NODES_PER_TURN;
      for (const _ of this.count()) {
        if (this.sweep)
          [this.examined, this.sweep.floor] = [this.sweep.nodeCount, this.scout.floor];
        if (this.examined > nextTurn || isWide) {
          nextTurn = Math.max(this.examined + NODES_PER_TURN, this.examined * spacing);
          scoutFor(turn);
        }
        yield;
      }
    } catch (error) {
      this.hasFailed = !(error instanceof OutOfMemory);
      if (this.hasFailed) throw error;
      this.sweep = undefined;
      this.outOfMemory = true;
      while (!this.proved) {
        scoutFor(LONGEST_TURN);
        this.examined += LONGEST_TURN;
        yield;
      }
    }
  }

  private *count(): Task<void> {
    const memory = new Memory(this.megabytes * 2 ** 20 * USABLE_SHARE);
    const table = new HopTable(this.terrain, memory);
    const records = new Records(memory);
    const sweep = (this.sweep = new Sweep(table, records, memory));
    yield* sweep.run();
    const layers = yield* new Counter(table, sweep.layers, records, memory).run(sweep.floor);
    this.graph = new RouteGraph(this.position, table, layers);
    this.sweep = undefined;
  }
}

/** For positions that are known to be small. */
export function searchFully(position: Position): Search {
  const search = new Search(position);
  finish(search.task);
  return search;
}
