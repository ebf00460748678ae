import type { Position } from '../board/position';
import { SURE_WIN } from '../lookahead/alpha-beta';
import type { Move } from '../rules/moves';
import { play } from '../rules/play';
import { sortedBy } from '../tasks/random';
import { reportingAs, type Task } from '../tasks/task';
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
const CANDIDATES = 3;
const CANDIDATE_LINE = 8;
/** The first look takes a few milliseconds, and each later one goes this much deeper. */
const [FIRST_DEPTH, DEEPER, DEEPEST] = [4, 2, 40];

/** The best moves, best first, all looked at to one depth. */
export interface Candidates {
  readonly depth: number;
  readonly opinions: readonly Opinion[];
}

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

  /** Each pause gives those of the last finished depth. It goes on until no depth is left, so its caller sets the effort. */
  *candidatesIn(history: readonly Position[]): Task<void, Candidates | undefined> {
    const position = history.at(-1)!;
    const sign = position.turn === 'white' ? 1 : -1;
    let moves = outcomesIn(position) ?? [];
    let found: Candidates | undefined;
    for (let depth = FIRST_DEPTH; depth <= DEEPEST && moves.length > 0; depth += DEEPER) {
      const opinions: Opinion[] = [];
      const left = new Set(moves);
      while (left.size > 0 && opinions.length < CANDIDATES) {
        const { move, value } = yield* reportingAs(
          found,
          this.player.choose(history, [...left], { depth }),
        );
        opinions.push({ value: sign * value, line: this.lineFrom(position, move, CANDIDATE_LINE) });
        left.delete(move);
      }
      found = { depth, opinions: sortedBy(opinions, ({ value }) => -sign * value) };
      moves = [...found.opinions.map(({ line }) => line[0]!), ...left];
      yield found;
      if (opinions.every(({ value }) => Math.abs(value) >= SURE_WIN)) return;
    }
  }

  private lineFrom(start: Position, first: Move, length = LINE): Move[] {
    const line = [first];
    for (let position = play(start, first); ; position = play(position, line.at(-1)!)) {
      const moves = outcomesIn(position) ?? [];
      const next = moves.length === 1 ? moves[0] : this.player.favouriteIn(position, moves);
      if (!next || (line.length >= length && next.taken.length === 0)) return line;
      line.push(next);
    }
  }
}
