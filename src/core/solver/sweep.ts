import type { Task } from '../tasks/task';
import { FLIGHT_MASK, type HopTable } from './hop-table';
import { Grouper } from './grouper';
import { flightOf, type Layer } from './layer';
import type { Memory } from './memory';
import { RECORD_LENGTH, type Records } from './records';
import { blockLength, firstHop, openHops } from './sieve';

/** Little enough that a pause comes every fraction of a millisecond. */
const NODES_PER_SLICE = 2048;

/** Builds all layers, one from the other, so that routes which meet share what follows. */
export class Sweep {
  readonly layers: Layer[] = [];
  nodeCount = 0;
  /** No route with fewer hops than this can be among the best. */
  floor = 0;
  /** For each flight, the last group of this layer that opened it. */
  private readonly openedBy: Int32Array;

  constructor(
    private readonly table: HopTable,
    private readonly children: Records,
    private readonly memory: Memory,
  ) {
    this.openedBy = memory.array(Int32Array, table.mostFlights);
  }

  *run(): Task<void> {
    const { table, children, memory } = this;
    for (const first of table.terrain.firstFlights) {
      const flight = table.numberOf(first);
      const bit = table.flightBits[flight]!;
      children.add(bit < 0 ? -1 : ~(1 << bit), 0, flight);
    }
    // The first nodes' parent: a single group in which every piece stands.
    let layer: Layer = {
      nodes: new Int32Array(RECORD_LENGTH),
      keys: new Int32Array(table.words).fill(-1),
    };
    const grouper = new Grouper(table, memory);
    while (children.length > 0) {
      layer = yield* grouper.group(children, layer);
      this.layers.push(layer);
      this.openedBy.fill(-1);
      for (let node = 0; node < layer.nodes.length; yield) node = this.expand(layer, node);
    }
  }

  /** Adds the children of a slice of whole groups, and returns where it stopped. */
  private expand({ nodes, keys }: Layer, from: number): number {
    const { table, children, openedBy } = this;
    const { words, prey, flightBits } = table;
    const step = blockLength(words);
    // A flight with no victim left in reach ends its route, and below the floor needs no node.
    const keepsAll = words > 1 || this.layers.length >= this.floor;
    // Wide keys mean large boards, where a node costs far more.
    let to = Math.min(nodes.length, from + Math.ceil(NODES_PER_SLICE / words ** 2) * RECORD_LENGTH);
    while (to < nodes.length && nodes[to] === nodes[to - RECORD_LENGTH]) to += RECORD_LENGTH;

    for (let node = from, group = from, last = nodes[from]!; node < to; node += RECORD_LENGTH) {
      const label = nodes[node]!;
      // No branch, since the processor cannot foresee where a group ends.
      group += (node - group) * Number(label !== last);
      last = label;
      const blocks = table.sieveOf(flightOf(nodes, node));
      for (let at = 0; at < blocks.length; at += step) {
        for (let open = openHops(blocks, at, label, keys, words); open !== 0; open &= open - 1) {
          const flight = firstHop(blocks, at, open) & FLIGHT_MASK;
          if (openedBy[flight] === group) continue;
          openedBy[flight] = group;
          if (keepsAll || (prey[flight]! & label) !== 0)
            children.add(label & ~(1 << flightBits[flight]!), group, flight);
        }
      }
    }
    this.nodeCount += (to - from) / RECORD_LENGTH;
    return to;
  }
}
