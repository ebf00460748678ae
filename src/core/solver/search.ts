import type { Square } from '../board/square';
import type { Position } from '../board/position';
import { gridOf, type Grid } from '../rules/grid';
import { capturers, type Move } from '../rules/moves';
import { finish, type Task } from '../tasks/task';
import { Counter } from './count';
import { borrowKernel, giveBack, type SolverKernel } from './kernel';
import { OutOfMemory } from './memory';
import { RouteGraph } from './route-graph';
import { Scout } from './scout';
import { sweep } from './sweep';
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
/** The rest is left to the runtime. */
const USABLE_SHARE = 0.8;

/** The scout gets a turn after this many nodes, so small positions are counted without it. */
const NODES_PER_TURN = 2000;
/** A one-word sweep soon ends and late dives rarely help it, so turns come ever further apart. */
const TURN_SPACING = 2;
const BITS_PER_WORD = 32;
const LONGEST_TURN = 400;

/** Finds, proves and counts the longest captures of one position, a slice at a time. */
export class Search {
  /** Every best route, once they are counted. */
  graph: RouteGraph | undefined;
  readonly task: Task<void>;
  private readonly grid: Grid;
  /** The squares of the pieces that can start a capture. */
  private readonly starts: readonly Square[];
  private scout: Scout | undefined;
  private examined = 0;
  /** The scout's route is the best, although the routes are not yet counted. */
  proved = false;
  outOfMemory = false;
  hasFailed = false;

  constructor(
    readonly position: Position,
    private readonly megabytes = DEFAULT_MEGABYTES,
  ) {
    this.grid = gridOf(position);
    this.starts = capturers(this.grid);
    this.task = this.run();
  }

  summary(): Summary {
    const { graph, scout, examined, outOfMemory } = this;
    const counted = graph !== undefined || this.starts.length === 0;
    const [best] = this.routes();
    return {
      captures: best?.taken.length ?? 0,
      proved: counted || this.proved,
      routeCount: graph?.total ?? BigInt(scout?.found ?? 0),
      counted,
      best,
      examined,
      outOfMemory,
    };
  }

  /** The best routes in order from number `offset`. Until they are counted, only the best found. */
  *routes(offset = 0n): Generator<Move, void> {
    if (this.graph) yield* this.graph.routes(offset);
    else if (this.scout?.best && offset === 0n) yield this.scout.best.move;
  }

  private *run(): Task<void> {
    if (this.starts.length === 0) return;
    let kernel: SolverKernel | undefined = borrowKernel();
    const terrain = new Terrain(this.position, this.grid, this.starts, kernel);
    const scout = (this.scout = new Scout(this.position, terrain));
    const scouting = scout.run();
    const scoutFor = (hops: number): void => {
      for (let i = 0; i < hops && !this.proved; i++) this.proved = scouting.next().done === true;
    };
    while (!scout.best) scoutFor(1);

    // The more there is to take, the less likely a count, and the more the scout matters.
    const turn = Math.min(LONGEST_TURN, terrain.targets.length ** 3 / 1000);
    const isWide = turn === LONGEST_TURN;
    const spacing = terrain.targets.length <= BITS_PER_WORD ? TURN_SPACING : 1;
    try {
      let nextTurn = NODES_PER_TURN;
      for (const _ of this.count(kernel, terrain, scout)) {
        this.examined = kernel.nodeCount.value;
        if (this.examined > nextTurn || isWide) {
          nextTurn = Math.max(this.examined + NODES_PER_TURN, this.examined * spacing);
          scoutFor(turn);
        }
        yield;
      }
      giveBack(kernel);
    } catch (error) {
      this.hasFailed = !(error instanceof OutOfMemory);
      if (this.hasFailed) throw error;
      // oxlint-disable-next-line no-useless-assignment -- its memory is freed while the scout goes on
      kernel = undefined;
      this.outOfMemory = true;
      while (!this.proved) {
        scoutFor(LONGEST_TURN);
        this.examined += LONGEST_TURN;
        yield;
      }
    }
  }

  private *count(kernel: SolverKernel, terrain: Terrain, scout: Scout): Task<void> {
    yield* sweep(kernel, this.megabytes * 2 ** 20 * USABLE_SHARE, () => scout.floor);
    const layers = yield* new Counter(kernel, terrain).run(scout.floor);
    this.graph = new RouteGraph(this.position, terrain, layers);
  }
}

/** For positions that are known to be small. */
export function searchFully(position: Position): Search {
  const search = new Search(position);
  finish(search.task);
  return search;
}
