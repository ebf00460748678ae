import type { Position } from '../board/position';
import type { Move } from '../rules/moves';
import { OutOfMemory } from '../solver/memory';
import { freeMoves, needsSolver } from '../solver/plain-moves';
import { Search } from '../solver/search';
import { seededRandom, sortedBy } from '../tasks/random';
import { within, type Task } from '../tasks/task';
import { AlphaBeta, SURE_WIN } from './alpha-beta';
import { MAX_LOOK_AHEAD } from './analysis';
import { byOutcome } from './choices';
import { WIN } from './score-table';
import { Strategy, type Temper } from './strategy';

export type Level = 1 | 2 | 3 | 4;

interface Skill extends Temper {
  readonly depth: number;
  /** The share of its moves in which it does not look at the reply at all. */
  readonly haste: number;
}

const SKILLS: Readonly<Record<Level, Skill>> = {
  1: { depth: 1, sight: 2, haste: 0.3, whim: 12 },
  2: { depth: 2, sight: Infinity, haste: 0, whim: 10 },
  3: { depth: 5, sight: Infinity, haste: 0, whim: 6 },
  4: { depth: MAX_LOOK_AHEAD, sight: Infinity, haste: 0, whim: 3 },
};

const MILLISECONDS = 900;
/** A tablet has little to spare, and a second fills no more. */
const MEGABYTES = 256;

/** Keeps the best move so far at the front of `moves`, so it can be given up at any pause. */
function* sortOut(
  search: AlphaBeta,
  position: Position,
  moves: Move[],
  deepest: number,
): Task<void> {
  for (let depth = 1; depth <= deepest; depth++) {
    let best = yield* search.valueOf(position, moves[0]!, depth, -WIN, WIN);
    for (let i = 1; i < moves.length; i++) {
      if ((yield* search.valueOf(position, moves[i]!, depth, best, best + 1)) <= best) continue;
      const value = yield* search.valueOf(position, moves[i]!, depth, best, WIN);
      if (value <= best) continue;
      best = value;
      moves.unshift(...moves.splice(i, 1));
    }
    if (Math.abs(best) >= SURE_WIN) return;
  }
}

/** Any legal capture, where they are too many to weigh. If none is proved in time, the best found. */
function* anyCapture(position: Position, deadline: number): Task<Move | undefined> {
  if (!needsSolver(position)) {
    const [first] = freeMoves(position);
    return first;
  }
  const solver = new Search(position, MEGABYTES);
  for (const _ of solver.task) {
    if (solver.summary().proved || performance.now() >= deadline) break;
    yield;
  }
  return solver.summary().best;
}

/**
 * A move for the last position of a game, unless it has none. The lower levels finish long before
 * the time is up on the usual boards, so there the seed alone decides. `among` narrows its choice.
 */
export function* chooseMove(
  history: readonly Position[],
  level: Level,
  seed: string,
  milliseconds = MILLISECONDS,
  among?: readonly Move[],
): Task<Move | undefined> {
  const deadline = performance.now() + milliseconds;
  const position = history.at(-1)!;
  const random = seededRandom(`${seed} ${history.length}`);
  const skill = SKILLS[level];
  const temper = random() < skill.haste ? { ...skill, sight: 1 } : skill;
  const search = new AlphaBeta(new Strategy(history, temper, random), MEGABYTES);
  const legal = among ?? search.fewMovesIn(position);
  if (!legal) return yield* anyCapture(position, deadline);
  const outcomes = byOutcome(position, legal).map(([first]) => first!);
  const moves = sortedBy(outcomes, random);
  if (moves.length <= 1) return moves[0];
  try {
    yield* within(deadline - performance.now(), sortOut(search, position, moves, skill.depth));
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
  }
  return moves[0];
}
