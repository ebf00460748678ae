import type { Position } from '../board/position';
import { MAX_SIZE, squareAt, type Square } from '../board/square';
import { gridOf } from '../rules/grid';
import { Chain } from '../rules/chain';
import type { Hop } from '../rules/hops';
import { moveOf, type Move } from '../rules/moves';
import { childOf, type CountedLayer } from './counted-layer';
import type { Terrain } from './terrain';

/** A hop whose flight lies on a best route, and the node that it leads to. */
interface Branch {
  readonly hop: Hop;
  readonly node: number;
}

/** A route with its number, or without a `move` a branch that was passed over. */
interface Visit {
  readonly number: bigint;
  readonly move: Move | undefined;
}

const SQUARE_RANGE = squareAt(MAX_SIZE + 1, 0);

/** Every best route, counted and numbered but never listed. Its hops come from the rules themselves. */
export class RouteGraph {
  readonly total: bigint;
  /** The nodes of the first layer, and the square of each. */
  private readonly roots: number[];
  private readonly starts: Square[];

  constructor(
    private readonly position: Position,
    private readonly terrain: Terrain,
    private readonly layers: readonly CountedLayer[],
  ) {
    const { flights, counts } = layers[0]!;
    // Capturers are numbered in the order of the moves.
    this.roots = [...flights.keys()].sort((a, b) => flights[a]! - flights[b]!);
    this.starts = this.roots.map((root) => terrain.squareOf(flights[root]!));
    this.total = [...counts].reduce<bigint>((sum, count) => sum + BigInt(count), 0n);
  }

  /** How many moments lie on best routes. */
  get nodeCount(): number {
    return this.layers.reduce((sum, { flights }) => sum + flights.length, 0);
  }

  /** The best routes in order, from the one numbered `offset` (the first is 0). */
  *routes(offset = 0n): Generator<Move, void> {
    for (const { move } of this.walk((number, count) => number + count <= offset))
      if (move) yield move;
  }

  /** In order, but never twice through the same moment. That still meets every outcome at its first route. */
  firstVisits(): Generator<Visit, void> {
    const seen = this.layers.map(() => new Set<number>());
    return this.walk((_, __, chain, node) => {
      const known = seen[chain.hops.length]!;
      return known.size === known.add(node * SQUARE_RANGE + chain.square).size;
    });
  }

  /** Goes depth first, passing over each branch that `skips` names together with its `count` routes. */
  private *walk(
    skips: (number: bigint, count: bigint, chain: Chain, node: number) => boolean,
  ): Generator<Visit, void> {
    const grid = gridOf(this.position);
    let number = 0n;
    for (const [i, start] of this.starts.entries()) {
      const chain = new Chain(grid, start);
      const untried = [this.branches(chain, this.roots[i]!).reverse()];
      while (untried.length > 0) {
        const branch = untried.at(-1)!.pop();
        if (!branch) {
          untried.pop();
          if (untried.length > 0) chain.pop();
          continue;
        }
        chain.push(branch.hop);
        const onward = this.branches(chain, branch.node);
        const count = this.routesThrough(chain, onward);
        const isSkipped = count === 0n || skips(number, count, chain, branch.node);
        const isEnd = isSkipped || onward.length === 0;
        untried.push(isEnd ? [] : onward.reverse());
        if (!isEnd) continue;
        yield { number, move: isSkipped ? undefined : moveOf(chain) };
        number += count;
      }
      chain.release();
    }
  }

  /** The squares that continue `path` along a best route. An empty path gives the start squares. */
  continuations(path: readonly Square[]): Square[] {
    if (path.length === 0) return this.starts;
    const root = this.roots[this.starts.indexOf(path[0]!)];
    if (root === undefined) return [];

    const chain = new Chain(gridOf(this.position), path[0]!);
    let branches = this.branches(chain, root);
    for (const landing of path.slice(1)) {
      const branch = branches.find(({ hop }) => hop.to === landing);
      if (!branch) return [];
      chain.push(branch.hop);
      branches = this.branches(chain, branch.node);
    }
    return branches
      .filter(({ hop, node }) => {
        chain.push(hop);
        const count = this.routesThrough(chain, this.branches(chain, node));
        chain.pop();
        return count > 0n;
      })
      .map(({ hop }) => hop.to);
  }

  private branches(chain: Chain, node: number): Branch[] {
    const layer = this.layers[chain.hops.length]!;
    const below = this.layers[chain.hops.length + 1];
    if (!below) return [];
    const { king } = chain;
    return chain
      .options()
      .map((hop) => {
        const flight = this.terrain.flightOf(hop, king);
        return { hop, node: childOf(below, layer.children[node]!, flight) };
      })
      .filter((branch) => branch.node >= 0);
  }

  /** A node's count covers all its landings, so the hops over one victim count it once. */
  private routesThrough(chain: Chain, branches: readonly Branch[]): bigint {
    const below = this.layers[chain.hops.length + 1];
    if (!below) return 1n;
    let total = 0n;
    for (const node of new Set(branches.map((branch) => branch.node)))
      total += BigInt(below.counts[node]!);
    return total;
  }
}
