/** Doubles are far quicker, and exact up to 2^53. A layer with a larger count takes big integers. */
export type Counts = Float64Array | bigint[];

/** The nodes of a layer that lie on best routes, numbered in the order of their parents. */
export interface CountedLayer {
  readonly parents: Int32Array;
  readonly flights: Uint16Array;
  readonly groups: Int32Array;
  /** The best routes that go on from each. */
  readonly counts: Counts;
}

/** The node that a group of the layer above reaches by a flight, or -1. */
export function childOf({ parents, flights }: CountedLayer, group: number, flight: number): number {
  let child = 0;
  for (let end = parents.length; child < end;) {
    const middle = (child + end) >>> 1;
    if (parents[middle]! < group) child = middle + 1;
    else end = middle;
  }
  for (; parents[child] === group; child++) if (flights[child] === flight) return child;
  return -1;
}
