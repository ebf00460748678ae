import type { Position } from '../board/position';
import { SURE_WIN } from '../lookahead/alpha-beta';
import { WIN } from '../lookahead/score-table';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import type { Evaluation } from './evaluation';
import { SelectiveSearch } from './selective-search';

/** It stops at the first of these that it reaches. */
export interface Allowance {
  readonly depth?: number;
  /** In about a millisecond's work each, which is the same on every machine. */
  readonly effort?: number;
  readonly milliseconds?: number;
}

export interface Choice {
  readonly move: Move;
  /** In hundredths of a man, for the side that moves. */
  readonly value: number;
  /** The last depth at which every move was tried. */
  readonly depth: number;
}

const DEEPEST = 64;
/** A pause costs a way down the line again, so they are few. */
const EFFORT_PER_PAUSE = 24;
/** A depth's value is first looked for this close to that of the last. */
const WINDOW = 20;

/** Chooses moves by judgement. One player serves a whole game, and reuses what it found before. */
export class Player {
  readonly search: SelectiveSearch;
  private effort = 0;
  private isSpent: () => boolean = () => false;

  constructor(evaluation: Evaluation, kilobytes: number) {
    this.search = new SelectiveSearch(evaluation, kilobytes);
  }

  /** `moves` are legal in the game's last position. Each has `likingFor` it added to its value. */
  *choose(
    history: readonly Position[],
    moves: readonly Move[],
    { depth: deepest = DEEPEST, effort = Infinity, milliseconds = Infinity }: Allowance,
    likingFor: (move: Move) => number = () => 0,
  ): Task<Choice> {
    const deadline = performance.now() + milliseconds;
    this.effort = 0;
    this.isSpent = () => this.effort >= effort || performance.now() >= deadline;
    this.search.begin(history, () => ++this.effort % EFFORT_PER_PAUSE !== 0 && !this.isSpent());
    const ranked = moves.map((move) => ({ move, liking: likingFor(move) }));
    let choice: Choice = { move: moves[0]!, value: 0, depth: 0 };
    for (let depth = 1; depth <= deepest; depth++) {
      let best = -WIN;
      for (const [i, { move, liking }] of ranked.entries()) {
        const value = yield* i === 0
          ? this.valueNear(choice.value, move, depth)
          : this.valueAbove(Math.abs(best) < SURE_WIN ? best - liking : best, move, depth);
        if (value === undefined) return choice;
        const liked = Math.abs(value) < SURE_WIN ? value + liking : value;
        if (liked <= best) continue;
        best = liked;
        choice = { move, value, depth: depth - 1 };
        ranked.unshift(...ranked.splice(i, 1));
      }
      choice = { ...choice, depth };
      if (WIN - Math.abs(best) <= depth) break;
    }
    return choice;
  }

  private *valueNear(guess: number, move: Move, depth: number): Task<number | undefined> {
    for (let width = depth > 3 ? WINDOW : 2 * WIN; ; width *= 4) {
      const [alpha, beta] = [Math.max(-WIN, guess - width), Math.min(WIN, guess + width)];
      const value = yield* this.valueOf(move, depth, alpha, beta);
      if (value === undefined || (value > alpha && value < beta)) return value;
      guess = value;
    }
  }

  private *valueAbove(least: number, move: Move, depth: number): Task<number | undefined> {
    const bound = yield* this.valueOf(move, depth, least, least + 1);
    if (bound === undefined || bound <= least) return bound;
    // Time may run out before its value is known, and it is better all the same.
    return (yield* this.valueOf(move, depth, least, WIN)) ?? bound;
  }

  private *valueOf(
    move: Move,
    depth: number,
    alpha: number,
    beta: number,
  ): Task<number | undefined> {
    for (;;) {
      if (depth > 1 && this.isSpent()) return undefined;
      const value = this.search.valueOf(move, depth, alpha, beta);
      if (!this.search.wasInterrupted) return value;
      if (this.isSpent()) return undefined;
      yield;
    }
  }
}
