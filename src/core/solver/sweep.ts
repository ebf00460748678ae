import type { Task } from '../tasks/task';
import { FLIGHT_MASK, type HopTable } from './hop-table';
import { KeySet } from './key-set';
import type { Memory } from './memory';

/**
 * Every moment that follows the same number of hops. A node is a flight and a key of the pieces
 * left; the nodes with one key form a group. A flight names its victim, so all the ways into a node
 * come from a single group, and that group's children can be told apart without hashing.
 */
export interface Layer {
  /** For each node. */
  readonly flights: Uint16Array;
  readonly groups: Int32Array;
  /** For each group. */
  readonly keys: Int32Array;
  /** Group `g` leads to the next layer's nodes from `firstChild[g]` up to `firstChild[g + 1]`. */
  readonly firstChild: Int32Array;
}

/** Little enough that a pause comes every fraction of a millisecond. */
const NODES_PER_SLICE = 2048;

/** Builds all layers, one from the other, so that routes which meet share what follows. */
export class Sweep {
  readonly layers: Layer[] = [];
  nodeCount = 0;
  /** No route with fewer hops than this can be among the best. */
  floor = 0;
  // The layer under construction.
  private readonly keySet: KeySet;
  private flights: Int32Array = new Int32Array(0);
  private groups: Int32Array = new Int32Array(0);
  private count = 0;
  // The flights of the layer being expanded, gathered by group.
  private gathered: Int32Array = new Int32Array(0);
  private groupEnds: Int32Array = new Int32Array(0);
  private readonly hopEnds = new Int32Array(NODES_PER_SLICE);
  /** For each flight, the last group that opened it. */
  private openedBy: Int32Array = new Int32Array(0);
  private visit = 0;

  constructor(
    private readonly table: HopTable,
    private readonly memory: Memory,
  ) {
    this.keySet = new KeySet(table.words, memory);
  }

  *run(): Task<void> {
    const { table } = this;
    const { firstFlights } = table.terrain;
    const allStanding = new Int32Array(table.words).fill(-1);
    this.keySet.reset(0);
    this.reserve(firstFlights.length);
    for (const flight of firstFlights) this.flights[this.count++] = table.numberOf(flight);
    this.joinGroups(0, allStanding);

    for (let before = 1; this.count > 0;) {
      const groupCount = this.keySet.count;
      const layer = this.closeLayer();
      this.gather(layer, groupCount);
      this.keySet.reset(Math.ceil(groupCount * Math.min(2, groupCount / before)));
      before = groupCount;
      for (let group = 0; group < groupCount; yield) group = this.expand(layer, group, groupCount);
    }
  }

  private closeLayer(): Layer {
    const { memory, keySet, count } = this;
    const layer = {
      flights: memory.copy(Uint16Array, this.flights, count),
      groups: memory.copy(Int32Array, this.groups, count),
      keys: memory.copy(Int32Array, keySet.keys, keySet.count * this.table.words),
      firstChild: memory.array(Int32Array, keySet.count + 1),
    };
    this.layers.push(layer);
    this.count = 0;
    return layer;
  }

  /** A counting sort. */
  private gather({ flights, groups }: Layer, groupCount: number): void {
    const ends = (this.groupEnds = this.memory.atLeast(this.groupEnds, groupCount + 1));
    const gathered = (this.gathered = this.memory.atLeast(this.gathered, flights.length));
    ends.fill(0, 0, groupCount + 1);
    for (let node = 0; node < groups.length; node++) ends[groups[node]! + 1]!++;
    for (let group = 1; group < groupCount; group++) ends[group]! += ends[group - 1]!;
    for (let node = 0; node < groups.length; node++)
      gathered[ends[groups[node]!]!++] = flights[node]!;
  }

  /**
   * Expands a slice of groups and returns where it stopped. It makes three flat passes, since the
   * processor mispredicts the end of every short inner loop.
   */
  private expand({ keys, firstChild }: Layer, from: number, groupCount: number): number {
    const { table, gathered, groupEnds, hopEnds } = this;
    const { words } = table;
    const firstNode = from === 0 ? 0 : groupEnds[from - 1]!;
    // Wide keys mean large boards, where a node costs far more.
    const lastNode = firstNode + NODES_PER_SLICE / words ** 2;
    let node = firstNode;
    let to = from;
    let hopCount = 0;
    for (; to < groupCount && node < lastNode; to++) {
      for (const end = groupEnds[to]!; node < end; node++) {
        hopCount = table.open(gathered[node]!, keys, to * words, hopCount);
      }
      hopEnds[to - from] = hopCount;
    }
    this.nodeCount += node - firstNode;

    this.reserve(hopCount);
    const { opened } = table;
    const { openedBy, flights, groups } = this;
    const { prey } = table;
    // A flight with no victim left in reach ends its route, and below the floor needs no node.
    const keepsAll = Number(words > 1 || this.layers.length >= this.floor);
    const firstNew = this.count;
    let count = firstNew;
    for (let group = from, hop = 0; group < to; group++) {
      const visit = ++this.visit;
      const key = keys[group]!;
      for (const end = hopEnds[group - from]!; hop < end; hop++) {
        const flight = opened[hop]! & FLIGHT_MASK;
        flights[count] = flight;
        groups[count] = group;
        const isNew = (openedBy[flight]! - visit) >>> 31;
        const isSpent = Math.clz32((prey[flight]! & key) | keepsAll) >> 5;
        count += isNew & ~isSpent;
        openedBy[flight] = visit;
      }
      firstChild[group + 1] = count;
    }
    this.count = count;
    this.joinGroups(firstNew, keys);
    return to;
  }

  /** New nodes hold their parent's group. This gives each its own. */
  private joinGroups(from: number, parentKeys: Int32Array): void {
    const { flights, groups, keySet, count } = this;
    const { words, flightBits } = this.table;
    keySet.reserve(count - from);
    for (let node = from; node < count; node++) {
      groups[node] = keySet.numberOf(
        parentKeys,
        groups[node]! * words,
        flightBits[flights[node]!]!,
      );
    }
  }

  private reserve(more: number): void {
    const { memory, count, table } = this;
    if (count + more > this.flights.length) {
      this.flights = memory.atLeast(this.flights, count + more);
      this.groups = memory.atLeast(this.groups, count + more);
    }
    this.openedBy = memory.atLeast(this.openedBy, table.flights.length);
  }
}
