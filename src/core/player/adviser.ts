import type { Position } from '../board/position';
import { SURE_WIN } from '../lookahead/alpha-beta';
import type { Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Task } from '../tasks/task';
import type { Weights } from './learnt';
import { playerFor, type Player } from './player';
import { outcomesIn } from './sparring';

/** What the player thinks of a position. None of it is proved. */
export interface Opinion {
  /** In White's favour. About 100 is an edge that scores three games in four. */
  readonly value: number;
  readonly line: readonly Move[];
}

/** Later moves are one choice among many. A capture that is due is still played. */
const LINE = 4;

/** Gives opinions of the positions of one game, the same on every machine. */
export class Adviser {
  private readonly player: Player;

  constructor(start: Position, weights: Weights | undefined) {
    this.player = playerFor(start, weights);
  }

  /** Of a game's last position, unless its moves are too many to weigh. */
  *opinionOf(history: readonly Position[], effort: number): Task<Opinion | undefined> {
    const position = history.at(-1)!;
    const moves = outcomesIn(position);
    if (!moves) return undefined;
    const sign = position.turn === 'white' ? 1 : -1;
    if (moves.length === 0) return { value: -sign * SURE_WIN, line: [] };
    const { move, value } = yield* this.player.choose(history, moves, { effort });
    return { value: sign * value, line: this.lineFrom(position, move) };
  }

  private lineFrom(start: Position, first: Move): Move[] {
    const line = [first];
    for (let position = play(start, first); ; position = play(position, line.at(-1)!)) {
      const moves = outcomesIn(position) ?? [];
      const next = moves.length === 1 ? moves[0] : this.player.favouriteIn(position, moves);
      if (!next || (line.length >= LINE && next.taken.length === 0)) return line;
      line.push(next);
    }
  }
}
