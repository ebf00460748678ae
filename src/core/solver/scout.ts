import type { Position } from '../board/position';
import { columnOf, rowOf, type Square } from '../board/square';
import { gridOf, hasKing } from '../rules/grid';
import { Chain, explore } from '../rules/chain';
import type { Hop } from '../rules/hops';
import { moveOf, type Move } from '../rules/moves';
import { answerCriteria, compareHauls, haulFrom, type Haul } from '../rules/priority';
import { seededRandom, sortedBy } from '../tasks/random';
import type { Task } from '../tasks/task';
import type { Terrain } from './terrain';

const HOPS_PER_TARGET = 4;

/**
 * Dives for long routes while the exact count is under way, and ends once its best is proved:
 * by taking all that can be taken, or by a dive that has tried everything.
 */
export class Scout {
  best: { readonly move: Move; readonly haul: Haul } | undefined;
  /** How many different routes as good as the best are certain to exist. */
  found = 0;
  /** Where kings count for more, a better capture may be a shorter one. */
  private readonly lengthDecides: boolean;
  private readonly random = seededRandom('scout');

  constructor(
    private readonly position: Position,
    private readonly terrain: Terrain,
  ) {
    const { grid, starts, targets } = terrain;
    const isMixed = (squares: readonly Square[]): boolean =>
      new Set(squares.map((square) => hasKing(grid, square))).size > 1;
    this.lengthDecides =
      answerCriteria(grid.rules)[0] === 'pieces' || !(isMixed(starts) || isMixed(targets));
  }

  /** The fewest hops that a best route can have, as far as is known. */
  get floor(): number {
    return this.lengthDecides ? (this.best?.haul.pieces ?? 0) : 0;
  }

  *run(): Task<void> {
    const { starts, targets, grid } = this.terrain;
    const criteria = answerCriteria(grid.rules);
    const ceiling = haulFrom(
      starts.some((start) => hasKing(grid, start)),
      targets.map((target) => hasKing(grid, target)).sort((a, b) => Number(b) - Number(a)),
    );
    const isPerfect = (): boolean =>
      !!this.best && compareHauls(criteria, this.best.haul, ceiling) === 0;

    // Mostly short dives, with ever longer ones between: 1, 2, 1, 4, 1, 2, 1, 8, …
    for (let round = 1; ; round++) {
      let triedAll = true;
      for (const start of starts) {
        let hopsLeft = (round & -round) * (targets.length + 1) * HOPS_PER_TARGET;
        const chain = new Chain(gridOf(this.position), start);
        let ties = 0;
        for (const ended of explore(chain, () => this.promisingFirst(chain.options()))) {
          if (ended && chain.hops.length >= this.floor) {
            const haul = chain.haul();
            const rank = this.best ? compareHauls(criteria, haul, this.best.haul) : 1;
            if (rank >= 0 && !chain.couldHaveGoneOn()) {
              if (rank > 0) [this.best, this.found, ties] = [{ move: moveOf(chain), haul }, 0, 0];
              this.found = Math.max(this.found, ++ties);
              if (isPerfect()) return;
            }
          }
          if (--hopsLeft < 0 && this.best) break;
          yield;
        }
        triedAll &&= hopsLeft >= 0;
      }
      if (triedAll) return;
    }
  }

  /** Pieces near the rim have the fewest ways to be taken, so they go first. Chance varies the dives. */
  private promisingFirst(hops: Hop[]): Hop[] {
    const middle = (this.position.size + 1) / 2;
    const outward = (square: Square): number =>
      Math.hypot(columnOf(square) - middle, rowOf(square) - middle) / middle;
    return sortedBy(hops, ({ over }) => this.random() * 0.15 - outward(over));
  }
}
