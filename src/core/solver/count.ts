import type { MoveRules } from '../board/rule-sets';
import { hasKing } from '../rules/grid';
import { answerCriteria, compareHauls, type Haul } from '../rules/priority';
import type { Task } from '../tasks/task';
import { membersOf, type CountedLayer } from './counted-layer';
import { sortRecords, type SolverKernel } from './kernel';
import type { Terrain } from './terrain';

/** Where the best routes end: their layer, and the king codes of their last keys. */
interface Ending {
  readonly depth: number;
  readonly codes: readonly number[];
}

/** Every hop improves a haul, so the best nodes of all are dead ends, and share a layer. */
function bestEnding(kernel: SolverKernel, rules: MoveRules, floor: number): Ending {
  const criteria = answerCriteria(rules);
  const layers = kernel.layerCount.value;
  const endings: { code: number; haul: Haul }[] = [];
  const shallowest = criteria[0] === 'pieces' ? layers - 1 : Math.max(1, floor);
  for (let depth = shallowest; depth < layers; depth++) {
    const marks = kernel.markKingCodes(depth) >>> 0;
    new Uint8Array(kernel.memory.buffer, marks, 2 * depth + 2).forEach((isThere, code) => {
      const haul = { pieces: depth, kings: code >> 1, byKing: code % 2 === 1, order: '' };
      if (isThere) endings.push({ code, haul });
    });
  }
  const best = endings.reduce((a, b) => (compareHauls(criteria, a.haul, b.haul) >= 0 ? a : b)).haul;
  const equals = endings.filter(({ haul }) => compareHauls(criteria, haul, best) === 0);
  return { depth: best.pieces, codes: equals.map(({ code }) => code) };
}

const BYTES_PER_NODE = 15;
const BYTES_WITH_GROUP = 20;
const BYTES_PER_BIGINT = 32;

interface KeptLayer extends CountedLayer {
  /** Where the kernel has each node's key. It is empty unless `edges` will be asked. */
  readonly groups: Uint32Array;
}

interface Edge {
  readonly child: number;
  readonly ways: number;
}

/** Takes the kernel's counts, and does what doubles cannot: huge counts, and the order of kings. */
export class Counter {
  private readonly ordersKings: boolean;

  constructor(
    private readonly kernel: SolverKernel,
    private readonly terrain: Terrain,
  ) {
    this.ordersKings = terrain.grid.rules.priority.includes('kingsEarliest');
  }

  private get isRounded(): boolean {
    return this.kernel.mostRoutes.value > Number.MAX_SAFE_INTEGER;
  }

  /** No best route has fewer hops than `floor`. */
  *run(floor: number): Task<CountedLayer[]> {
    const ending = bestEnding(this.kernel, this.terrain.grid.rules, floor);
    const counted = yield* this.count(ending, []);
    if (!this.ordersKings) return counted;
    return yield* this.count(ending, this.earliestKings(counted));
  }

  /** `kingAt[depth]` keeps only the routes whose hop of that number takes a king. */
  private *count({ depth: last, codes }: Ending, kingAt: readonly boolean[]): Task<KeptLayer[]> {
    const { kernel } = this;
    kernel.beginCount();
    for (const code of codes) kernel.keepEndings(last, code, kingAt[last] === true);
    const counted = [yield* this.takeKept()];
    for (let depth = last - 1; depth >= 0; depth--) {
      const below = counted[0]!;
      for (let child = 0; child < below.flights.length; yield)
        child = kernel.keepParents(depth, child, kingAt[depth] === true);
      if (!this.ordersKings) kernel.dropAfter(depth);
      const layer = yield* this.takeKept();
      counted.unshift(
        this.isRounded ? { ...layer, counts: yield* this.sumExactly(layer, below) } : layer,
      );
    }
    return counted;
  }

  private *takeKept(): Task<KeptLayer> {
    const { kernel } = this;
    kernel.takeKept();
    yield* sortRecords(kernel);
    const count = kernel.recordCount.value;
    const start = kernel.unpack() >>> 0;
    const bytes = count * (this.ordersKings || this.isRounded ? BYTES_WITH_GROUP : BYTES_PER_NODE);
    kernel.charge(bytes);
    const copy = kernel.memory.buffer.slice(start, start + bytes);
    return {
      counts: new Float64Array(copy, 0, count),
      children: new Uint32Array(copy, 8 * count, count),
      flights: new Uint16Array(copy, 12 * count, count),
      endsFamily: new Uint8Array(copy, 14 * count, count),
      groups: new Uint32Array(copy.slice(16 * count)),
    };
  }

  private *sumExactly(layer: KeptLayer, below: CountedLayer): Task<bigint[]> {
    this.kernel.charge(layer.flights.length * BYTES_PER_BIGINT);
    const exact: bigint[] = [];
    for (let node = 0; node < layer.flights.length; node++) {
      exact.push(
        this.edges(layer, below, node).reduce(
          (sum, { child, ways }) => sum + BigInt(ways) * BigInt(below.counts[child]!),
          0n,
        ),
      );
      if (node % 1024 === 0) yield;
    }
    return exact;
  }

  private edges(
    { children, groups, flights }: KeptLayer,
    below: CountedLayer,
    node: number,
  ): Edge[] {
    return membersOf(below, children[node]!)
      .map((child) => ({
        child,
        ways: this.kernel.waysBetween(groups[node]!, flights[node]!, below.flights[child]!),
      }))
      .filter(({ ways }) => ways > 0);
  }

  /** For each depth, whether the routes that take their kings earliest take one there. */
  private earliestKings(counted: readonly KeptLayer[]): boolean[] {
    const { terrain } = this;
    let reached = [...counted[0]!.flights.keys()];
    return counted.map((below, depth) => {
      if (depth === 0) return false;
      const children = new Set(
        reached.flatMap((node) =>
          this.edges(counted[depth - 1]!, below, node).map(({ child }) => child),
        ),
      );
      const kings = [...children].filter((child) =>
        hasKing(terrain.grid, terrain.squareOf(below.flights[child]!)),
      );
      reached = kings.length > 0 ? kings : [...children];
      return kings.length > 0;
    });
  }
}
