import { opponentOf } from '../board/piece';
import { squaresOf, type Position } from '../board/position';
import { gridOf } from '../rules/grid';
import { outcomeKey, type Move } from '../rules/moves';
import { OutOfMemory } from '../solver/memory';
import { freeMoves, needsSolver } from '../solver/plain-moves';
import { Search } from '../solver/search';
import type { Task } from '../tasks/task';

/** The pieces taken by all outcomes together. Each is searched, so more would never finish. */
const MOST_VICTIMS = 300_000;
/** The solver's nodes that may be walked for outcomes, in a megabyte. */
const NODES_PER_MEGABYTE = 4000;

export interface CrowdLimits {
  readonly megabytes: number;
  /** The pauses after which one capture of every opponent will do instead of all the moves. */
  readonly patience: number;
}

export interface Choice {
  /** In the order of routes. */
  readonly moves: readonly Move[];
  /** Otherwise `moves` has one that takes every opponent, and the rest are too many to list. */
  readonly isWhole: boolean;
}

/** Routes in order, among them the first of each outcome, and nothing at each pause. */
function* firstRoutes(
  position: Position,
  solver: Search | undefined,
  megabytes: number,
): Generator<Move | undefined, void> {
  if (!solver) return yield* freeMoves(position);
  for (const _ of solver.task) {
    if (solver.outOfMemory) break;
    yield;
  }
  if (!solver.graph || solver.graph.nodeCount > megabytes * NODES_PER_MEGABYTE)
    throw new OutOfMemory();
  for (const { move } of solver.graph.firstVisits()) yield move;
}

/** The solver may prove one route legal long before it has counted the rest. */
function provedEarly(solver: Search | undefined): Move | undefined {
  if (!solver || solver.graph) return undefined;
  const { proved, best } = solver.summary();
  return proved ? best : undefined;
}

/** One move for each outcome, where the routes are too many to list. It may throw `OutOfMemory`. */
export function* crowdedMoves(position: Position, limits: CrowdLimits): Task<Choice> {
  const { megabytes } = limits;
  const grid = gridOf(position);
  const opponents = squaresOf(position, opponentOf(position.turn)).length;
  const solver = needsSolver(position) ? new Search(position, megabytes) : undefined;
  const outcomes = new Map<string, Move>();
  let sweep: Move | undefined;
  let [victims, pauses] = [0, 0];
  try {
    for (const move of firstRoutes(position, solver, megabytes)) {
      const known = move ?? provedEarly(solver);
      if (known?.taken.length === opponents) sweep ??= known;
      if (sweep && ++pauses > limits.patience) return { moves: [sweep], isWhole: false };
      const key = move && outcomeKey(grid, move);
      if (key !== undefined && !outcomes.has(key)) {
        outcomes.set(key, move!);
        victims += move!.taken.length;
        if (victims > MOST_VICTIMS) throw new OutOfMemory();
      }
      yield;
    }
  } catch (error) {
    if (sweep && error instanceof OutOfMemory) return { moves: [sweep], isWhole: false };
    throw error;
  }
  return { moves: [...outcomes.values()], isWhole: true };
}
