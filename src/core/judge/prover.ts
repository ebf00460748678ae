import type { Position } from '../board/position';
import { depthOfLine } from '../game/line';
import type { AlphaBeta } from '../lookahead/alpha-beta';
import { MAX_LOOK_AHEAD } from '../lookahead/analysis';
import { byOutcome, choiceIn, firstReaching } from '../lookahead/choices';
import { withEffort } from '../lookahead/effort';
import { exactSearch } from '../lookahead/material';
import { raceSearch } from '../lookahead/race';
import type { Limits } from '../lookahead/refereed';
import { WIN } from '../lookahead/score-table';
import { sameOutcome, type Move } from '../rules/moves';
import type { Claim } from './claim';
import { sortedBy } from '../tasks/random';
import type { Task } from '../tasks/task';

/** The pauses that one question may take. */
export const EFFORT = 300;
/** It is fixed, since the size of the table changes how far an effort reaches. */
export const MEGABYTES = 256;

/** The depths at which a move can be tried. A quiet move needs one for itself. */
function* depthsFor(move: Move, most: number): Generator<number, void> {
  for (let depth = depthOfLine([move]); depth <= Math.min(most, MAX_LOOK_AHEAD); depth++)
    yield depth;
}

/** Asks the look-ahead about one claim. `left` is always the depth that may still be used. */
export class Prover {
  private readonly search: AlphaBeta;
  private readonly least: number;
  /** A win or an arrival holds at every greater depth. Material holds at its own alone. */
  private readonly isFinal: boolean;

  /** The pupil is to move in `start`, and every position asked about follows from it. */
  constructor(
    start: Position,
    readonly claim: Claim,
    limits: Limits,
  ) {
    this.search =
      claim.kind === 'reach' || claim.kind === 'crown'
        ? raceSearch(start, claim.kind === 'reach' ? claim.square : undefined, MEGABYTES, limits)
        : exactSearch(start, MEGABYTES, limits);
    this.least = 'lead' in claim ? claim.lead : WIN;
    this.isFinal = this.least === WIN;
  }

  /** One legal move for each outcome. */
  *movesIn(position: Position): Task<Move[]> {
    const { moves } = yield* choiceIn(this.search, position);
    return byOutcome(position, moves).map(([first]) => first!);
  }

  /** The least depth at which the pupil's move shows the claim. */
  *depthNeeded(position: Position, move: Move, left: number): Task<number | undefined> {
    for (const depth of depthsFor(move, left))
      if (yield* this.shows(position, move, depth)) return depth;
    return undefined;
  }

  *keeps(position: Position, move: Move, left: number): Task<boolean> {
    if (this.isFinal) return (yield* this.depthNeeded(position, move, left)) !== undefined;
    let holds = false;
    // The shallow searches put the deep one's moves in order.
    for (const depth of depthsFor(move, left)) holds = yield* this.shows(position, move, depth);
    return holds;
  }

  /** Of the pupil's moves that keep the claim, one that shows it soonest. */
  *quickest(
    position: Position,
    left: number,
    barred: readonly Move[] = [],
  ): Task<{ move: Move; depth: number } | undefined> {
    const legal = yield* this.movesIn(position);
    const moves = new Set(legal.filter((move) => !barred.some((own) => sameOutcome(own, move))));
    const [first] = moves;
    for (const depth of first ? depthsFor(first, left) : []) {
      for (const move of moves) {
        if (!(yield* this.shows(position, move, depth))) continue;
        if (this.isFinal || (yield* this.keeps(position, move, left))) return { move, depth };
        moves.delete(move);
      }
    }
    return undefined;
  }

  /** The other side's move that holds out longest, as far as the effort reaches. */
  *mostStubborn(position: Position, left: number): Task<Move | undefined> {
    const moves = (yield* withEffort(EFFORT, this.movesIn(position))) ?? [];
    if (moves.length > 1) yield* withEffort(EFFORT, this.dropYielding(position, moves, left));
    return moves[0];
  }

  /** Whether another move of the other side's holds out at every depth up to one that this never reaches. */
  *givesIn(position: Position, reply: Move, left: number): Task<boolean> {
    let holding = yield* this.movesIn(position);
    let reached: number | undefined;
    for (const depth of holding.length > 1 ? depthsFor(reply, left) : []) {
      const still: Move[] = [];
      for (const move of holding) if (yield* this.holds(position, move, depth)) still.push(move);
      if (still.length === 0) break;
      [holding, reached] = [still, depth];
    }
    if (reached === undefined) return false;
    for (let depth = reached; depth <= Math.min(left, MAX_LOOK_AHEAD); depth++)
      if (yield* this.holds(position, reply, depth)) return false;
    return true;
  }

  /** Leaves the best so far at the front of `moves`, so it can be given up at any pause. */
  private *dropYielding(position: Position, moves: Move[], left: number): Task<void> {
    const { search } = this;
    const values = new Map<Move, number>();
    for (const move of moves) values.set(move, yield* search.valueOf(position, move, 1, -WIN, WIN));
    moves.splice(0, Infinity, ...sortedBy(moves, (move) => -values.get(move)!));
    for (const depth of depthsFor(moves[0]!, left)) {
      const holding = yield* firstReaching(search, position, moves, depth, 1 - this.least);
      if (!holding) return;
      moves.splice(0, moves.indexOf(holding));
    }
  }

  private *holds(position: Position, reply: Move, depth: number): Task<boolean> {
    return (
      (yield* firstReaching(this.search, position, [reply], depth, 1 - this.least)) !== undefined
    );
  }

  private *shows(position: Position, move: Move, depth: number): Task<boolean> {
    return (yield* firstReaching(this.search, position, [move], depth, this.least)) !== undefined;
  }
}
