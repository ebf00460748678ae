/**
 * The one way to ask what a position is worth.
 *
 *     const oracle = new Oracle(yield* tablebaseFor(new TablePlan(position, TABLET), store));
 *     const { value, plies } = yield* oracle.worthOfMove(position, move, 200);
 *
 * The budget and the position alone decide which tables are used, and effort is counted in work.
 * So the same questions in the same order get the same answers, whatever the machine or the store.
 */
import type { Position } from '../board/position';
import { crowdedMoves } from '../lookahead/crowded';
import { withEffort } from '../lookahead/effort';
import { gridOf } from '../rules/grid';
import { legalMovesWithin, type Move } from '../rules/moves';
import { play } from '../rules/play';
import { DEFAULT_MEGABYTES } from '../solver/search';
import type { Task } from '../tasks/task';
import { type Cost } from './table-plan';
import { NONE } from './proof-graph';
import { ProofSearch } from './proof-search';
import type { Tablebase } from './tablebase';
import { bestOf, DRAW, UNPROVED, worthBefore, worthOfCode, type Worth } from './worth';

/** The tables that nobody has to wait for. */
export const TABLET: Cost = { seconds: 1, megabytes: 64 };

const SEARCH_MEGABYTES = 128;
/** Past this many hops, the solver lists a position's captures. */
const MOST_HOPS = 20_000;
const FIRST_EFFORT = 4;

export interface ValuedMove extends Worth {
  readonly move: Move;
}

/** Values know no history: no clock, and not which Frisian king must rest. */
export function withoutHistory({ rules, size, turn, pieces }: Position): Position {
  return { rules, size, turn, pieces };
}

/** Answers for one position and all that can follow it. Effort is in pauses of about a millisecond. */
export class Oracle {
  private readonly search: ProofSearch;

  constructor(
    readonly tablebase: Tablebase,
    megabytes = SEARCH_MEGABYTES,
  ) {
    this.search = new ProofSearch(tablebase, megabytes);
  }

  /** The search has no room to go on. */
  get isFull(): boolean {
    return this.search.graph.isFull;
  }

  /** What the tables and the proofs so far say. It takes no time. */
  known(position: Position): Worth {
    const { graph, frontier } = this.search;
    const node = frontier.knownNode(position);
    const code = node === NONE ? undefined : graph.provedCode(node);
    return code === undefined ? UNPROVED : worthOfCode(code, graph.isExact(node));
  }

  /** The same for each move. The list is empty where the routes are too many. */
  knownMoves(position: Position): ValuedMove[] {
    return this.valued(
      position,
      legalMovesWithin(gridOf(withoutHistory(position)), MOST_HOPS) ?? [],
    );
  }

  *worthOf(position: Position, effort: number): Task<Worth> {
    yield* this.search.prove(position, effort);
    return this.known(position);
  }

  *worthOfMove(position: Position, move: Move, effort: number): Task<Worth> {
    yield* this.search.prove(play(position, move), effort);
    return this.valued(position, [move])[0]!;
  }

  /** Every move, sharing the effort among those still open. Nothing, if they are too many to list. */
  *movesOf(position: Position, effort: number): Task<ValuedMove[] | undefined> {
    const moves = yield* this.list(withoutHistory(position), effort);
    if (!moves) return undefined;
    for (let left = effort, turn = FIRST_EFFORT; left > 0 && !this.isFull; turn *= 2) {
      const before = left;
      const open = this.valued(position, moves).filter(({ value }) => !value);
      const share = Math.min(turn, Math.ceil(left / open.length));
      for (const { move } of open) left -= yield* this.search.prove(play(position, move), share);
      if (left === before) break;
    }
    return this.valued(position, moves);
  }

  /** A position's worth, sharpened by that of its moves. */
  worthWith(position: Position, moves: readonly ValuedMove[] | undefined): Worth {
    const own = this.known(position);
    const { value, plies, within } = moves ? bestOf(moves) : UNPROVED;
    return value && own.plies === undefined ? { value, plies, within } : own;
  }

  private valued(position: Position, moves: readonly Move[]): ValuedMove[] {
    // One piece each ends a Turkish game, even where one could take the other.
    const isOver = position.pieces.size === 2 && this.tablebase.armies.geometry.drawsOneEach;
    return moves.map((move) => ({
      move,
      ...(isOver && this.known(position) === DRAW
        ? DRAW
        : worthBefore(this.known(play(position, move)))),
    }));
  }

  private *list(position: Position, effort: number): Task<readonly Move[] | undefined> {
    const few = legalMovesWithin(gridOf(position), MOST_HOPS);
    if (few) return few;
    const limits = { megabytes: DEFAULT_MEGABYTES / 2, patience: 0 };
    return (yield* withEffort(effort, crowdedMoves(position, limits)))?.moves;
  }
}
