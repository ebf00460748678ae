/**
 * Every moment that follows the same number of hops. A node is a flight and a key of the pieces
 * left. Neighbours with one label have one key, and form a group, which is named by its first node.
 * A flight names its victim, so all the ways into a node come from a single group: its parent.
 */
export interface Layer {
  /** Records of a label, a parent and a flight. A node is named by the place of its record. */
  readonly nodes: Int32Array;
  /** A one-word key is its own label, so this is `nodes`. A wider key's label is its place here. */
  readonly keys: Int32Array;
}

export const parentOf = (nodes: Int32Array, node: number): number => nodes[node + 1]!;
export const flightOf = (nodes: Int32Array, node: number): number => nodes[node + 2]!;

/** Where a node's key starts in `keys`. */
export const keyPlace = ({ nodes, keys }: Layer, node: number): number =>
  keys === nodes ? node : nodes[node]!;
