import type { Position } from '../board/position';
import { AlphaBeta, SURE_WIN, type Appraiser } from '../lookahead/alpha-beta';
import { DrawWatch } from '../lookahead/draw-watch';
import { WIN } from '../lookahead/score-table';
import type { Move } from '../rules/moves';
import type { Random } from '../tasks/random';
import type { Task } from '../tasks/task';
import { PlainEvaluation } from './evaluation';

/** The lower levels try every move to a small depth, and are held back on purpose. */
export interface Temper {
  readonly depth: number;
  /** How far the worth of a piece on a square may be off. That varies the games. */
  readonly whim: number;
  /** How many moves it follows, captures included. */
  readonly sight: number;
}

/** A tablet has little to spare, and a second fills no more. */
export const MEGABYTES = 256;

class ShortSight extends PlainEvaluation implements Appraiser {
  readonly isExact = false;
  private readonly draws: DrawWatch;
  private readonly sight: number;

  constructor(history: readonly Position[], { whim, sight }: Temper, random: Random) {
    super(history.at(-1)!, () => whim * (random() - 0.5));
    this.draws = new DrawWatch(this.board, history);
    this.sight = sight;
  }

  cutShort(ply: number, afterKingStep: boolean): number | undefined {
    if (this.draws.isDrawn(ply, afterKingStep)) return 0;
    return ply < this.sight ? undefined : this.value();
  }
}

export const searchWith = (
  history: readonly Position[],
  temper: Temper,
  random: Random,
): AlphaBeta => new AlphaBeta(new ShortSight(history, temper, random), MEGABYTES);

/** Keeps the best move so far at the front of `moves`, so it can be given up at any pause. It reports each finished depth. */
export function* sortOut(
  search: AlphaBeta,
  position: Position,
  moves: Move[],
  deepest: number,
  likings?: ReadonlyMap<Move, number>,
): Task<void, { depth: number; value: number } | void> {
  // No habit puts off a win.
  const likingOf = (move: Move, value: number): number =>
    (Math.abs(value) < SURE_WIN && likings?.get(move)) || 0;
  for (let depth = 1; depth <= deepest; depth++) {
    let best = yield* search.valueOf(position, moves[0]!, depth, -WIN, WIN);
    best += likingOf(moves[0]!, best);
    for (let i = 1; i < moves.length; i++) {
      const least = best - likingOf(moves[i]!, best);
      if ((yield* search.valueOf(position, moves[i]!, depth, least, least + 1)) <= least) continue;
      const value = yield* search.valueOf(position, moves[i]!, depth, least, WIN);
      if (value <= least) continue;
      best = value + likingOf(moves[i]!, value);
      moves.unshift(...moves.splice(i, 1));
    }
    yield { depth, value: best - likingOf(moves[0]!, best) };
    if (Math.abs(best) >= SURE_WIN) return;
  }
}
