import type { Position } from '../board/position';
import { FastBoard } from '../lookahead/fast-board';
import { MoveGenerator } from '../lookahead/generator';
import { MoveTables, tablesFor } from '../lookahead/move-tables';
import type { Move } from '../rules/moves';
import { OutOfMemory } from '../solver/memory';
import { freeMoves, needsSolver } from '../solver/plain-moves';
import { Search } from '../solver/search';
import { seededRandom, sortedBy } from '../tasks/random';
import { within, type Task } from '../tasks/task';
import { byOutcome } from '../lookahead/choices';
import { MEGABYTES, searchWith, sortOut, type Temper } from './beginner';
import type { Weights } from './learnt';
import { playerFor, type Player } from './player';

export type Level = 1 | 2 | 3 | 4;

export interface Skill extends Temper {
  /** The share of its moves in which it does not look at the reply at all. */
  readonly haste: number;
}

export const SKILLS: Readonly<Record<Exclude<Level, 4>, Skill>> = {
  1: { depth: 1, sight: 2, haste: 0.3, whim: 12 },
  2: { depth: 2, sight: Infinity, haste: 0, whim: 10 },
  3: { depth: 5, sight: Infinity, haste: 0, whim: 6 },
};

/** What a player adds to a move's worth, out of habit. */
export type Liking = (position: Position, move: Move) => number;

export interface Sparring {
  readonly seed: string;
  readonly milliseconds?: number | undefined;
  /** Level 4's, where `trainedFor` names some. */
  readonly weights?: Weights | undefined;
  /** Narrows its choice. */
  readonly among?: readonly Move[];
}

export const USUAL_MILLISECONDS = 900;
/** Level 4 likes each move by up to this much at random, in hundredths of a man. That varies the games. */
const WHIM = 3;

/** Level 4's last player. A move borrows it, so two games at once never share a board. */
let resting: { player: Player; tables: MoveTables; weights: Weights | undefined } | undefined;

/** With so many pieces, a longest capture is proved within about a second. */
const MOST_IN_A_GAME = 40;

/** Any legal capture, where they are too many to weigh. On a more crowded board, the best that is found in time. */
function* anyCapture(position: Position, deadline: number): Task<Move | undefined> {
  if (!needsSolver(position)) {
    const [first] = freeMoves(position);
    return first;
  }
  const mayGuess = position.pieces.size > MOST_IN_A_GAME;
  const solver = new Search(position, MEGABYTES);
  for (const _ of solver.task) {
    if (solver.summary().proved || (mayGuess && performance.now() >= deadline)) break;
    yield;
  }
  return solver.summary().best;
}

/** One legal move for each outcome, unless they are too many to weigh. */
export function outcomesIn(position: Position): Move[] | undefined {
  const legal = new MoveGenerator(new FastBoard(position)).legalMovesIn(position);
  return legal && byOutcome(position, legal).map(([first]) => first!);
}

/** A move by a search of every move, which is how the lower levels play. */
export function* chooseWith(
  skill: Skill,
  history: readonly Position[],
  { seed, milliseconds = USUAL_MILLISECONDS }: Sparring,
  liking?: Liking,
): Task<Move | undefined> {
  const deadline = performance.now() + milliseconds;
  const position = history.at(-1)!;
  const random = seededRandom(`${seed} ${history.length}`);
  const search = searchWith(
    history,
    random() < skill.haste ? { ...skill, sight: 1 } : skill,
    random,
  );
  const outcomes = outcomesIn(position);
  if (!outcomes) return yield* anyCapture(position, deadline);
  const moves = sortedBy(outcomes, random);
  if (moves.length <= 1) return moves[0];
  const likings = new Map(moves.map((move) => [move, Math.round(liking?.(position, move) ?? 0)]));
  try {
    yield* within(
      deadline - performance.now(),
      sortOut(search, position, moves, skill.depth, likings),
    );
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
  }
  return moves[0];
}

function* chooseByJudgement(
  history: readonly Position[],
  { seed, milliseconds = USUAL_MILLISECONDS, weights, among }: Sparring,
): Task<Move | undefined> {
  const deadline = performance.now() + milliseconds;
  const position = history.at(-1)!;
  const random = seededRandom(`${seed} ${history.length}`);
  const outcomes = among ?? outcomesIn(position);
  if (!outcomes) return yield* anyCapture(position, deadline);
  if (outcomes.length <= 1) return outcomes[0];
  const tables = tablesFor(position);
  const player =
    resting?.tables === tables && resting.weights === weights
      ? resting.player
      : playerFor(position, weights);
  resting = undefined;
  const { move } = yield* player.choose(
    history,
    sortedBy(outcomes, random),
    { milliseconds: deadline - performance.now() },
    () => Math.floor(WHIM * random()),
  );
  resting = { player, tables, weights };
  return move;
}

/**
 * A move for the last position of a game, unless it has none. The lower levels finish long before
 * the time is up on the usual boards, so there the seed alone decides.
 */
export const chooseMove = (
  history: readonly Position[],
  level: Level,
  sparring: Sparring,
): Task<Move | undefined> =>
  level === 4 ? chooseByJudgement(history, sparring) : chooseWith(SKILLS[level], history, sparring);
