import { restingKing, type Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { gridOf, positionOn, type Grid } from '../rules/grid';
import type { Move } from '../rules/moves';
import { playOn } from '../rules/play';
import { play } from '../rules/play';

/** Goes through a game's moves and back again in place, which is much quicker than `play`. */
export class Walker {
  readonly grid: Grid;
  /** Kept up only under rules that count a king's streak. */
  private counted: Position | undefined;

  constructor(readonly start: Position) {
    this.grid = gridOf(start);
    if (RULE_SETS[start.rules].kingStreak < Infinity) this.counted = start;
  }

  position(): Position {
    return this.counted ?? positionOn(this.grid, this.start.rules);
  }

  /** Returns the way to take the move back. */
  play(move: Move): () => void {
    const { counted } = this;
    const undo = playOn(this.grid, move);
    if (!counted) return undo;
    this.counted = play(counted, move);
    this.grid.resting = restingKing(this.counted);
    return () => {
      undo();
      this.counted = counted;
    };
  }
}
