import { hasKing } from '../rules/grid';
import type { Task } from '../tasks/task';
import { childOf, type CountedLayer, type Counts } from './counted-layer';
import { bestEnding } from './ending';
import { FLIGHT_MASK, ONE_WAY, type HopTable } from './hop-table';
import { flightOf, keyPlace, parentOf, type Layer } from './layer';
import type { Memory } from './memory';
import { RECORD_LENGTH, type Records } from './records';
import { blockLength, firstHop, openHops } from './hop-lookup';

const CHILDREN_PER_SLICE = 4096;
const BYTES_PER_BIGINT = 32;

interface Edge {
  readonly child: number;
  readonly ways: number;
}

/** Works back from the best endings to the start, adding up the routes. */
export class Counter {
  /** For each flight, the count of the child that the group in hand reaches by it, or 0. */
  private readonly childCounts: Float64Array;
  /** For each kept node of the layer in hand, its count. */
  private readonly sums: Float64Array;

  constructor(
    private readonly table: HopTable,
    private readonly layers: readonly Layer[],
    /** Takes the parent, the place and the group of each node that lies on a best route. */
    private readonly kept: Records,
    private readonly memory: Memory,
  ) {
    const longest = Math.max(...layers.map(({ nodes }) => nodes.length));
    this.sums = memory.array(Float64Array, longest / RECORD_LENGTH);
    this.childCounts = memory.array(Float64Array, table.flights.length);
  }

  /** No best route has fewer hops than `floor`. */
  *run(floor: number): Task<CountedLayer[]> {
    const { depth, codes } = bestEnding(this.table, this.layers, floor);
    const counted = yield* this.count(depth, codes, []);
    const { rules } = this.table.terrain.grid;
    if (!rules.priority.includes('kingsEarliest')) return counted;
    return yield* this.count(depth, codes, this.earliestKings(counted));
  }

  /** `kingAt[depth]` keeps only the routes whose hop of that number takes a king. */
  private *count(
    lastDepth: number,
    codes: readonly number[],
    kingAt: readonly boolean[],
  ): Task<CountedLayer[]> {
    this.keepEndings(this.layers[lastDepth]!, codes, kingAt[lastDepth] === true);
    const counted = [yield* this.takeKept(lastDepth)];
    for (let depth = lastDepth - 1; depth >= 0; depth--) {
      const layer = this.layers[depth]!;
      const below = counted[0]!;
      for (let child = 0; child < below.parents.length; yield)
        child = this.keepParents(layer, below, child, kingAt[depth] === true);
      const rounded = yield* this.takeKept(depth);
      counted.unshift(
        areExact(rounded.counts)
          ? rounded
          : { ...rounded, counts: yield* this.sumExactly(layer, rounded, below) },
      );
    }
    return counted;
  }

  private keepEndings(layer: Layer, codes: readonly number[], kingsOnly: boolean): void {
    const { table } = this;
    const { nodes, keys } = layer;
    for (let node = 0, group = 0; node < nodes.length; node += RECORD_LENGTH) {
      if (nodes[node] !== nodes[group]) group = node;
      const keyAt = keyPlace(layer, node);
      const flight = flightOf(nodes, node);
      if (codes.includes(table.kingCode(keys, keyAt)) && (!kingsOnly || this.takesKing(flight)))
        this.keep(nodes, node, group, table.landingCount(flight, keys, keyAt));
    }
  }

  /** Sums the groups that lead to a slice of `below`, and returns where it stopped. */
  private keepParents(layer: Layer, below: CountedLayer, from: number, kingsOnly: boolean): number {
    const { table, childCounts } = this;
    const { words } = table;
    const { nodes, keys } = layer;
    const { parents, flights, counts } = below;
    const step = blockLength(words);
    const last = Math.min(parents.length, from + CHILDREN_PER_SLICE);
    let end = from;
    for (let first = from; first < last; first = end) {
      const group = parents[first]!;
      for (; end < parents.length && parents[end] === group; end++)
        childCounts[flights[end]!] = Number(counts[end]!);
      const label = nodes[group]!;
      for (let node = group; node < nodes.length && nodes[node] === label; node += RECORD_LENGTH) {
        const flight = flightOf(nodes, node);
        if (kingsOnly && !this.takesKing(flight)) continue;
        const blocks = table.lookupOf(flight);
        let sum = 0;
        for (let at = 0; at < blocks.length; at += step) {
          for (let open = openHops(blocks, at, label, keys, words); open !== 0; open &= open - 1) {
            const hop = firstHop(blocks, at, open);
            sum += (hop >> 16) * childCounts[hop & FLIGHT_MASK]!;
          }
        }
        if (sum > 0) this.keep(nodes, node, group, sum);
      }
      for (let child = first; child < end; child++) childCounts[flights[child]!] = 0;
    }
    return end;
  }

  private keep(nodes: Int32Array, node: number, group: number, sum: number): void {
    this.kept.add(parentOf(nodes, node), node, group);
    this.sums[node / RECORD_LENGTH] = sum;
  }

  private *takeKept(depth: number): Task<CountedLayer> {
    const parentBits = 32 - Math.clz32(this.layers[depth - 1]?.nodes.length ?? 1);
    const records = yield* this.kept.takeSorted(parentBits);
    const counted = this.unpack(records, this.layers[depth]!);
    this.memory.release(records.byteLength);
    return counted;
  }

  private unpack(records: Int32Array, { nodes }: Layer): CountedLayer {
    const { memory, sums } = this;
    const length = records.length / RECORD_LENGTH;
    const parents = memory.array(Int32Array, length);
    const flights = memory.array(Uint16Array, length);
    const groups = memory.array(Int32Array, length);
    const counts = memory.array(Float64Array, length);
    for (let i = 0, at = 0; i < length; i++, at += RECORD_LENGTH) {
      const node = records[at + 1]!;
      parents[i] = records[at]!;
      flights[i] = flightOf(nodes, node);
      groups[i] = records[at + 2]!;
      counts[i] = sums[node / RECORD_LENGTH]!;
    }
    return { parents, flights, groups, counts };
  }

  private *sumExactly(layer: Layer, counted: CountedLayer, below: CountedLayer): Task<bigint[]> {
    this.memory.claim(counted.flights.length * BYTES_PER_BIGINT);
    const exact: bigint[] = [];
    for (let node = 0; node < counted.flights.length; node++) {
      exact.push(
        this.edges(layer, counted, below, node).reduce(
          (sum, { child, ways }) => sum + BigInt(ways) * BigInt(below.counts[child]!),
          0n,
        ),
      );
      if (node % 1024 === 0) yield;
    }
    return exact;
  }

  private edges(layer: Layer, counted: CountedLayer, below: CountedLayer, node: number): Edge[] {
    const group = counted.groups[node]!;
    return this.table
      .hopsAfter(counted.flights[node]!, layer.nodes[group]!, layer.keys)
      .map((hop) => ({
        child: childOf(below, group, hop & FLIGHT_MASK),
        ways: Math.floor(hop / ONE_WAY),
      }))
      .filter(({ child }) => child >= 0);
  }

  /** For each depth, whether the routes that take their kings earliest take one there. */
  private earliestKings(counted: readonly CountedLayer[]): boolean[] {
    let reached = [...counted[0]!.flights.keys()];
    return counted.map((below, depth) => {
      if (depth === 0) return false;
      const children = new Set(
        reached.flatMap((node) =>
          this.edges(this.layers[depth - 1]!, counted[depth - 1]!, below, node).map(
            ({ child }) => child,
          ),
        ),
      );
      const kings = [...children].filter((child) => this.takesKing(below.flights[child]!));
      reached = kings.length > 0 ? kings : [...children];
      return kings.length > 0;
    });
  }

  private takesKing(flight: number): boolean {
    return hasKing(this.table.terrain.grid, this.table.flights[flight]!.over);
  }
}

function areExact(counts: Counts): boolean {
  for (let i = 0; i < counts.length; i++) if (counts[i]! > Number.MAX_SAFE_INTEGER) return false;
  return true;
}
