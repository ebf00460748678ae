import { hasKing } from '../rules/grid';
import { answerCriteria, compareTallies, type Tally } from '../rules/priority';
import type { Task } from '../tasks/task';
import { FLIGHT_MASK, ONE_WAY, type HopTable } from './hop-table';
import type { Memory } from './memory';
import type { Layer } from './sweep';

/** Doubles are far quicker, and exact up to 2^53. A layer with a larger count takes big integers. */
type Counts = Float64Array | bigint[];

/** A layer cut down to the nodes on best routes, with the number that go on from each. */
export interface CountedLayer extends Layer {
  readonly counts: Counts;
}

const NODES_PER_SLICE = 16_384;
const BYTES_PER_BIGINT = 32;

/** The node of `below` that a group of `layer` reaches by a flight, or -1. */
export function childOf(layer: Layer, below: Layer, group: number, flight: number): number {
  const { firstChild } = layer;
  for (let child = firstChild[group]!; child < firstChild[group + 1]!; child++) {
    if (below.flights[child] === flight) return child;
  }
  return -1;
}

/** Works back from the best endings to the start, adding up the routes. */
export class Counter {
  constructor(
    private readonly table: HopTable,
    private readonly memory: Memory,
  ) {}

  *run(layers: readonly Layer[]): Task<CountedLayer[]> {
    const { depth, codes } = this.bestEnding(layers);
    const counted = yield* this.count(layers.slice(0, depth + 1), codes, []);
    const { rules } = this.table.terrain.grid;
    if (!rules.priority.includes('kingsEarliest')) return counted;
    return yield* this.count(counted, codes, this.earliestKings(counted));
  }

  /** Every hop improves a tally, so the best nodes of all are dead ends, and share a layer. */
  private bestEnding(layers: readonly Layer[]): { depth: number; codes: number[] } {
    const { table } = this;
    const criteria = answerCriteria(table.terrain.grid.rules);
    const endings: { code: number; tally: Tally }[] = [];
    const shallowest = criteria[0] === 'pieces' ? layers.length - 1 : 1;
    for (let depth = shallowest; depth < layers.length; depth++) {
      const { keys } = layers[depth]!;
      const codes = new Set<number>();
      for (let at = 0, last = -1; at < keys.length; at += table.words) {
        const code = table.kingCode(keys, at);
        if (code !== last) codes.add((last = code));
      }
      for (const code of codes) {
        endings.push({
          code,
          tally: { pieces: depth, kings: code >> 1, byKing: code % 2 === 1, order: '' },
        });
      }
    }
    const best = endings.reduce((a, b) =>
      compareTallies(criteria, a.tally, b.tally) >= 0 ? a : b,
    ).tally;
    const equals = endings.filter(({ tally }) => compareTallies(criteria, tally, best) === 0);
    return { depth: best.pieces, codes: equals.map(({ code }) => code) };
  }

  /** `kingAt[depth]` keeps only the routes whose hop of that number takes a king. */
  private *count(
    layers: readonly Layer[],
    codes: readonly number[],
    kingAt: readonly boolean[],
  ): Task<CountedLayer[]> {
    const { table } = this;
    const counted: CountedLayer[] = [];
    const scratch = this.memory.array(
      Float64Array,
      Math.max(...layers.map(({ flights }) => flights.length)),
    );
    for (let depth = layers.length - 1; depth >= 0; depth--) {
      const layer = layers[depth]!;
      const { flights, groups, keys } = layer;
      const below = counted[0];
      let counts: Counts = scratch.subarray(0, flights.length);
      if (below) {
        counts = yield* this.sum(layer, below, counts);
      } else {
        for (let node = 0; node < flights.length; node++) {
          const at = groups[node]! * table.words;
          counts[node] = codes.includes(table.kingCode(keys, at))
            ? table.landingCount(flights[node]!, keys, at)
            : 0;
        }
      }
      if (kingAt[depth]) {
        for (const [node, flight] of flights.entries())
          if (!this.takesKing(flight)) counts[node] = 0;
      }
      counted.unshift(this.compact(layer, layers[depth - 1], counts));
    }
    return counted;
  }

  private *sum(layer: Layer, below: CountedLayer, sums: Float64Array): Task<Counts> {
    const nodeCount = sums.length;
    if (below.counts instanceof Float64Array) {
      let largest = 0;
      for (let from = 0; from < nodeCount; from += NODES_PER_SLICE, yield) {
        const to = Math.min(nodeCount, from + NODES_PER_SLICE);
        largest = Math.max(largest, this.sumDoubles(layer, below, below.counts, sums, from, to));
      }
      if (largest <= Number.MAX_SAFE_INTEGER) return sums;
    }

    this.memory.claim(nodeCount * BYTES_PER_BIGINT);
    const exact: bigint[] = [];
    for (let node = 0; node < nodeCount; node++) {
      const edges = this.edges(layer, below, node);
      exact.push(
        edges.reduce(
          (sum, { child, ways }) => sum + BigInt(ways) * BigInt(below.counts[child]!),
          0n,
        ),
      );
      if (node % 1024 === 0) yield;
    }
    return exact;
  }

  /** `edges`, summed without allocating. It returns the largest sum. */
  private sumDoubles(
    layer: Layer,
    below: Layer,
    counts: Float64Array,
    sums: Float64Array,
    from: number,
    to: number,
  ): number {
    const { table } = this;
    const { flights, groups, keys, firstChild } = layer;
    let largest = 0;
    for (let node = from; node < to; node++) {
      const group = groups[node]!;
      let sum = 0;
      if (firstChild[group] !== firstChild[group + 1]) {
        const hopCount = table.open(flights[node]!, keys, group * table.words, 0);
        for (let i = 0; i < hopCount; i++) {
          const hop = table.opened[i]!;
          const child = childOf(layer, below, group, hop & FLIGHT_MASK);
          if (child >= 0) sum += (hop >> 16) * counts[child]!;
        }
        if (sum > largest) largest = sum;
      }
      sums[node] = sum;
    }
    return largest;
  }

  private edges(layer: Layer, below: Layer, node: number): { child: number; ways: number }[] {
    const { table } = this;
    const group = layer.groups[node]!;
    const hopCount = table.open(layer.flights[node]!, layer.keys, group * table.words, 0);
    return [...table.opened.subarray(0, hopCount)]
      .map((hop) => ({
        child: childOf(layer, below, group, hop & FLIGHT_MASK),
        ways: Math.floor(hop / ONE_WAY),
      }))
      .filter(({ child }) => child >= 0);
  }

  /** Moves the nodes that count to the front, in place, and renumbers them in the layer above. */
  private compact(layer: Layer, above: Layer | undefined, counts: Counts): CountedLayer {
    const { flights, groups } = layer;
    const firstChild = above?.firstChild ?? Int32Array.of(0, flights.length);
    let kept = 0;
    for (let parent = 1, node = 0; parent < firstChild.length; parent++) {
      for (const end = firstChild[parent]!; node < end; node++) {
        if (!counts[node]) continue;
        flights[kept] = flights[node]!;
        groups[kept] = groups[node]!;
        counts[kept++] = counts[node]!;
      }
      firstChild[parent] = kept;
    }
    this.memory.claim(kept * Float64Array.BYTES_PER_ELEMENT);
    return {
      flights: flights.subarray(0, kept),
      groups: groups.subarray(0, kept),
      keys: layer.keys,
      firstChild: layer.firstChild,
      counts: counts.slice(0, kept),
    };
  }

  /** For each depth, whether the routes that take their kings earliest take one there. */
  private earliestKings(layers: readonly CountedLayer[]): boolean[] {
    let reached = [...layers[0]!.flights.keys()];
    return layers.map((below, depth) => {
      if (depth === 0) return false;
      const children = new Set(
        reached.flatMap((node) =>
          this.edges(layers[depth - 1]!, below, node).map(({ child }) => child),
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
