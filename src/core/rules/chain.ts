import type { Position, Route } from '../board/position';
import type { Square } from '../board/square';
import { gridOf, EMPTY, JUMPED, KING, type Grid } from './grid';
import { AT_REST, hopsFrom, type Hop } from './hops';
import { haulFrom, type Haul } from './priority';
import type { MoveRules } from '../board/rule-sets';

/** A capture in progress. It changes its grid, and `release` puts everything back. */
export class Chain {
  readonly hops: Hop[] = [];
  private readonly victims: number[] = [];
  private readonly mover: number;

  constructor(
    readonly grid: Grid,
    readonly start: Square,
  ) {
    this.mover = grid.cells[start]!;
    grid.cells[start] = EMPTY;
  }

  get square(): Square {
    return this.hops.at(-1)?.to ?? this.start;
  }

  get byKing(): boolean {
    return (this.mover & KING) !== 0;
  }

  get king(): boolean {
    return this.hops.at(-1)?.king ?? this.byKing;
  }

  get arrival(): number {
    return this.hops.at(-1)?.direction ?? AT_REST;
  }

  /** The hops that can come next, in the order of routes. */
  options(): Hop[] {
    return hopsFrom(this.grid, this.square, this.king, this.arrival).sort((a, b) => a.to - b.to);
  }

  push(hop: Hop): void {
    const { cells, rules } = this.grid;
    this.hops.push(hop);
    this.victims.push(cells[hop.over]!);
    cells[hop.over] = rules.lifting === 'at-once' ? EMPTY : JUMPED;
  }

  pop(): Hop {
    const hop = this.hops.pop()!;
    this.grid.cells[hop.over] = this.victims.pop()!;
    return hop;
  }

  release(): void {
    while (this.hops.length > 0) this.pop();
    this.grid.cells[this.start] = this.mover;
  }

  /** Whether another landing behind the last victim would have let the piece go on. */
  couldHaveGoneOn(): boolean {
    const last = this.pop();
    const siblings = this.options().filter((hop) => hop.over === last.over);
    this.push(last);
    return siblings.some((hop) => hopsFrom(this.grid, hop.to, hop.king, hop.direction).length > 0);
  }

  route(): Route {
    return {
      path: [this.start, ...this.hops.map((hop) => hop.to)],
      taken: this.hops.map((hop) => hop.over),
    };
  }

  haul(): Haul {
    return haulFrom(
      this.byKing,
      this.victims.map((cell) => (cell & KING) !== 0),
    );
  }
}

/** Plays `path` for as long as its hops are possible. */
export function chainAlong(position: Position, path: readonly Square[], rules?: MoveRules): Chain {
  const chain = new Chain(gridOf(position, rules), path[0]!);
  for (const landing of path.slice(1)) {
    const hop = chain.options().find(({ to }) => to === landing);
    if (!hop) break;
    chain.push(hop);
  }
  return chain;
}

/**
 * Walks every way to go on, depth first and without recursion. It yields after each hop, with the
 * chain standing there, and says whether that is a dead end.
 */
export function* explore(
  chain: Chain,
  options: () => Hop[] = () => chain.options(),
): Generator<boolean, void> {
  const untried = [options().reverse()];
  while (untried.length > 0) {
    const hop = untried.at(-1)!.pop();
    if (hop) {
      chain.push(hop);
      const next = options().reverse();
      untried.push(next);
      yield next.length === 0;
    } else {
      untried.pop();
      if (untried.length > 0) chain.pop();
    }
  }
}
