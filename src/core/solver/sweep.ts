import type { Task } from '../tasks/task';
import { FLIGHT_MASK, type HopTable } from './hop-table';
import { Grouper } from './grouper';
import { flightOf, type Layer } from './layer';
import type { Memory } from './memory';
import { RECORD_LENGTH, type Records } from './records';
import { blockLength, firstHop, openHops } from './hop-lookup';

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
    const { words } = this.table;
    // Wide keys mean large boards, where a node costs far more.
    const to = Math.min(
      nodes.length,
      from + Math.ceil(NODES_PER_SLICE / words ** 2) * RECORD_LENGTH,
    );
    // A flight with no victim left in reach ends its route, and below the floor needs no node.
    const keepsAll = Number(words > 1 || this.layers.length >= this.floor);
    let node = from;
    while (node < to) node = this.expandGroup(nodes, keys, node, keepsAll);
    return node;
  }

  /** Small, and with no path that a first run meets late, so that it is optimised soon and once. */
  private expandGroup(
    nodes: Int32Array,
    keys: Int32Array,
    group: number,
    keepsAll: number,
  ): number {
    const { table, children, openedBy } = this;
    const { words, prey, flightBits } = table;
    const cells = children.roomFor(table.mostFlights + 1);
    const step = blockLength(words);
    const label = nodes[group]!;
    let end = children.length;
    let node = group;
    for (; node < nodes.length && nodes[node] === label; node += RECORD_LENGTH) {
      this.nodeCount++;
      const blocks = table.lookupOf(flightOf(nodes, node));
      for (let at = 0; at < blocks.length; at += step) {
        for (let open = openHops(blocks, at, label, keys, words); open !== 0; open &= open - 1) {
          const flight = firstHop(blocks, at, open) & FLIGHT_MASK;
          // Each is written and only some are kept, since the processor cannot foresee which.
          cells[end] = label & ~(1 << flightBits[flight]!);
          cells[end + 1] = group;
          cells[end + 2] = flight;
          const goesOn = keepsAll | Number((prey[flight]! & label) !== 0);
          end += RECORD_LENGTH * (goesOn & Number(openedBy[flight] !== group));
          openedBy[flight] = group;
        }
      }
    }
    children.length = end;
    return node;
  }
}
