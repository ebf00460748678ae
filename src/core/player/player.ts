import code from 'kernel:player';
import type { Position } from '../board/position';
import type { AlphaBeta } from '../lookahead/alpha-beta';
import type { Move } from '../rules/moves';
import { OutOfMemory } from '../solver/memory';
import { Kernel } from '../tasks/kernel';
import type { Task } from '../tasks/task';
import { searchWith, sortOut } from './beginner';
import { PlayerKernel, type PlayerExports } from './kernel';
import type { Weights } from './learnt';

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

/** Chooses moves by judgement. One player serves a whole game. */
export interface Player {
  /** The positions that it has looked at. */
  readonly nodes: number;
  /** `moves` are legal in the game's last position. Each has `likingFor` it added to its value. */
  choose(
    history: readonly Position[],
    moves: readonly Move[],
    allowance: Allowance,
    likingFor?: (move: Move) => number,
  ): Task<Choice>;
  /** The move that its last search expected there, if it remembers one. */
  favouriteIn(position: Position, moves: readonly Move[]): Move | undefined;
}

export const PLAYER_KERNEL = new Kernel<PlayerExports>(code);

const DEEPEST = 64;
/** A pause costs a way down the line again, so they are few. */
const EFFORT_PER_PAUSE = 24;

class Budget {
  effort = 0;
  private readonly deadline: number;

  constructor(private readonly allowance: Allowance) {
    this.deadline = performance.now() + (allowance.milliseconds ?? Infinity);
  }

  isSpent(): boolean {
    return this.effort >= (this.allowance.effort ?? Infinity) || performance.now() >= this.deadline;
  }
}

class LearntPlayer implements Player {
  private readonly kernel: PlayerKernel;
  private budget = new Budget({});

  constructor(start: Position, weights: Weights, kilobytes: number) {
    const mayGoOn = (): boolean =>
      ++this.budget.effort % EFFORT_PER_PAUSE !== 0 && !this.budget.isSpent();
    this.kernel = new PlayerKernel(PLAYER_KERNEL, start, kilobytes, mayGoOn);
    this.kernel.weights.set(weights);
  }

  get nodes(): number {
    return Number(this.kernel.exports.nodes.value);
  }

  *choose(
    history: readonly Position[],
    moves: readonly Move[],
    allowance: Allowance,
    likingFor?: (move: Move) => number,
  ): Task<Choice> {
    const { exports } = this.kernel;
    this.budget = new Budget(allowance);
    this.kernel.setUp(history, moves, likingFor);
    const outcomes = moves.map((_, index) => exports.keyAfter(index));
    exports.begin();
    while (!exports.think(allowance.depth ?? DEEPEST) && !this.budget.isSpent()) yield;
    return {
      move: moves[outcomes.indexOf(exports.keyAfter(0))]!,
      value: exports.bestValue.value,
      depth: exports.depthDone.value,
    };
  }

  favouriteIn(position: Position, moves: readonly Move[]): Move | undefined {
    this.kernel.setUp([position], moves);
    return moves[this.kernel.exports.favourite()];
  }
}

/** Tries every move with the plain evaluation, so it plays on any board. */
class PlainPlayer implements Player {
  private search: AlphaBeta | undefined;

  get nodes(): number {
    return this.search?.nodes ?? 0;
  }

  *choose(
    history: readonly Position[],
    moves: readonly Move[],
    allowance: Allowance,
    likingFor: (move: Move) => number = () => 0,
  ): Task<Choice> {
    const budget = new Budget(allowance);
    const ranked = [...moves];
    const likings = new Map(moves.map((move) => [move, likingFor(move)]));
    const deepest = allowance.depth ?? DEEPEST;
    this.search = searchWith(history, { depth: deepest, whim: 0, sight: Infinity }, () => 0);
    let [value, depth] = [0, 0];
    try {
      for (const done of sortOut(this.search, history.at(-1)!, ranked, deepest, likings)) {
        if (done) ({ value, depth } = done);
        else budget.effort++;
        if (budget.isSpent()) break;
        yield;
      }
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
    }
    return { move: ranked[0]!, value, depth };
  }

  favouriteIn(): undefined {
    return undefined;
  }
}

const KILOBYTES = 16 * 1024;

/** `weights` are those that `trainedFor` names for the position. */
export const playerFor = (
  start: Position,
  weights: Weights | undefined,
  kilobytes = KILOBYTES,
): Player => (weights ? new LearntPlayer(start, weights, kilobytes) : new PlainPlayer());
