/** Doubles are far quicker, and exact up to 2^53. A layer with a larger count takes big integers. */
export type Counts = Float64Array | bigint[];

/** The nodes of a layer that lie on best routes. Those with one parent form a family, named by its first node. */
export interface CountedLayer {
  readonly flights: Uint16Array;
  readonly endsFamily: Uint8Array;
  /** The family in the next layer to which each leads. */
  readonly children: Uint32Array;
  /** The best routes that go on from each. */
  readonly counts: Counts;
}

export function membersOf({ endsFamily }: CountedLayer, family: number): number[] {
  const members = [family];
  for (let node = family; !endsFamily[node];) members.push(++node);
  return members;
}

/** The member of a family that has a flight, or -1. */
export const childOf = (layer: CountedLayer, family: number, flight: number): number =>
  membersOf(layer, family).find((node) => layer.flights[node] === flight) ?? -1;
