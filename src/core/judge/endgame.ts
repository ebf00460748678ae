import type { Position } from '../board/position';
import { bestLine, bestMove, breaksStreak, limitBrokenBy } from '../endings/line';
import { Oracle, TABLET, type ValuedMove } from '../endings/oracle';
import { TablePlan, wholePlan, type Cost } from '../endings/table-plan';
import { MemoryStore, tablebaseFor } from '../endings/store';
import { preferenceFor, type Worth } from '../endings/worth';
import { endingOf, isStuck } from '../game/ending';
import { historyAlong, positionAlong } from '../game/line';
import type { Study } from '../game/study';
import { sameOutcome, type Move } from '../rules/moves';
import { reportingAs, type Task } from '../tasks/task';
import { authorsChoice, authorsNode, isDoubted } from './author';
import { EFFORT } from './prover';
import { authorsSequel, type Sequel, type Way } from './pursuit';

/** With more, the tables are too far off to be worth building. */
const MOST_PIECES = 8;
const NO_TABLES: Cost = { seconds: 0, megabytes: 0 };
const SEARCH_MEGABYTES = 48;

/** A child's exercise ends after this many moves, unless its author goes on. */
const MOST_MOVES = { win: 12, draw: 6 };
/** Replies that a look-ahead chose may fall this many plies short of the longest defence. */
const FAIR_MARGIN = 4;

const store = new MemoryStore(TABLET.megabytes);

export const isEnding = ({ pieces }: Position): boolean => pieces.size <= MOST_PIECES;

/** Tables that nobody has to wait for hold this very position. */
export const isTabled = (position: Position): boolean =>
  isEnding(position) && wholePlan(position, TABLET) !== undefined;

/** A new one each time, since an oracle's answers depend on what it was asked before. */
export function* oracleFor(position: Position): Task<Oracle> {
  const plan = new TablePlan(position, isEnding(position) ? TABLET : NO_TABLES);
  return new Oracle(yield* reportingAs(undefined, tablebaseFor(plan, store)), SEARCH_MEGABYTES);
}

/** Plays for a win or a draw by the value of each move. Values know no move limits. */
export class Endgame implements Way {
  constructor(
    private readonly study: Study,
    private readonly goal: 'win' | 'draw',
    private readonly oracle: Oracle,
  ) {}

  *worthOf(played: readonly Move[], move: Move, effort = EFFORT): Task<Worth> {
    return yield* this.oracle.worthOfMove(this.after(played), move, effort);
  }

  *keeps(played: readonly Move[], move: Move, effort = EFFORT): Task<boolean | undefined> {
    const { value } = yield* this.worthOf(played, move, effort);
    if (value === 'win' && this.goal === 'win') return !this.goesInCircles(played, move);
    if (value) return value === 'win' || value === this.goal;
    const only = this.goal === 'draw' ? yield* this.onlyHope(played, effort) : undefined;
    return only && sameOutcome(only, move) ? true : undefined;
  }

  *nextMove(played: readonly Move[], effort = EFFORT): Task<Move | undefined> {
    const { study, oracle, goal } = this;
    const position = this.after(played);
    const authors = authorsChoice(study, played);
    const keeps =
      authors && (yield* this.keeps(played, authors, played.length > 0 ? effort / 4 : effort));
    if (authors && (keeps ?? goal === 'draw')) return authors;
    yield* oracle.worthOf(position, 2 * effort);
    const holding = this.movesAfter(played).filter(
      ({ value }) => value === 'win' || value === goal,
    );
    const favourite = bestMove(oracle, position)?.move;
    const best =
      holding.find(({ move }) => favourite && sameOutcome(move, favourite)) ??
      holding.toSorted((a, b) => preferenceFor(b) - preferenceFor(a))[0];
    return best?.move ?? (goal === 'draw' ? yield* this.onlyHope(played, effort) : undefined);
  }

  *sequelTo(played: readonly Move[], given?: Move): Task<Sequel> {
    const { study, goal } = this;
    const position = this.after(played);
    if (isStuck(position) || (goal === 'draw' && endingOf(historyAlong(study.position, played))))
      return { reply: undefined, isSolved: true };
    const authors = authorsSequel(study, played);
    const isRecorded = authorsNode(study, played.slice(0, -1), played.at(-1)!) !== undefined;
    if (isRecorded && authors.isSolved) return authors;
    const reply = given ?? authors.reply ?? (yield* this.bestDefence(position));
    const isLong = !isRecorded && played.length + 1 >= 2 * MOST_MOVES[goal];
    if (isLong || goal === 'win') return { reply, isSolved: isLong };
    return { reply, isSolved: !reply || !(yield* this.isInDanger([...played, reply], isRecorded)) };
  }

  *isGift(played: readonly Move[], reply: Move): Task<boolean> {
    const { oracle } = this;
    const position = this.after(played);
    const best = yield* oracle.worthOf(position, EFFORT);
    const own = yield* oracle.worthOfMove(position, reply, EFFORT);
    if (own.value !== 'loss') return false;
    return best.value === 'draw' || (own.within ?? Infinity) + FAIR_MARGIN < (best.plies ?? 0);
  }

  /** Whether a winning move is proved to take longer than the quickest. */
  isSlower(played: readonly Move[], move: Move): boolean {
    const moves = this.movesAfter(played).filter(({ value }) => value === 'win');
    const { plies } = moves.find((own) => sameOutcome(own.move, move)) ?? {};
    return plies !== undefined && moves.some(({ within }) => within! < plies);
  }

  /** Best play after some moves, as far as it is proved. */
  lineAfter(played: readonly Move[]): Move[] {
    return bestLine(this.oracle, this.after(played));
  }

  /** Whether a move limit would stop the win that goes on from these moves. */
  breaksLimit(played: readonly Move[]): boolean {
    return limitBrokenBy(this.study.position, [...played, ...this.lineAfter(played)]) !== undefined;
  }

  private after(played: readonly Move[]): Position {
    return positionAlong(this.study.position, played);
  }

  /** The legal moves that the author has not ruled out, with what is proved of each so far. */
  private movesAfter(played: readonly Move[]): ValuedMove[] {
    const position = this.after(played);
    return this.oracle.knownMoves(position).filter(({ move }) => {
      const node = authorsNode(this.study, played, move);
      return !breaksStreak(position, move) && !(node && isDoubted(node));
    });
  }

  /** The quickest way is always left open, so that no pupil is stranded. */
  private goesInCircles(played: readonly Move[], move: Move): boolean {
    const ending = endingOf(historyAlong(this.study.position, [...played, move]));
    return ending?.reason === 'repetition' && this.isSlower(played, move);
  }

  /** Of several moves, the one that is not proved to lose. */
  private *onlyHope(played: readonly Move[], effort: number): Task<Move | undefined> {
    const all = (yield* this.oracle.movesOf(this.after(played), effort)) ?? [];
    const [hope, ...others] = all.filter(({ value }) => value !== 'loss');
    const isAllowed = this.movesAfter(played).some(
      ({ move }) => hope && sameOutcome(move, hope.move),
    );
    return all.length > 1 && others.length === 0 && isAllowed ? hope!.move : undefined;
  }

  private *bestDefence(position: Position): Task<Move | undefined> {
    yield* this.oracle.worthOf(position, EFFORT);
    const move = bestMove(this.oracle, position)?.move;
    return move && !breaksStreak(position, move) ? move : undefined;
  }

  /** A draw is held once no move can lose it, or Dama knows no way on. */
  private *isInDanger(played: readonly Move[], isRecorded: boolean): Task<boolean> {
    if (endingOf(historyAlong(this.study.position, played))) return false;
    if (!(yield* this.nextMove(played))) return false;
    return isRecorded || this.movesAfter(played).some(({ value }) => value === 'loss');
  }
}

/** What is proved of a position, and the move that best play begins with. */
export interface Valuation extends Worth {
  readonly move: Move | undefined;
  /** The share of its moves that are proved to lose. */
  readonly danger: number;
  readonly breaksLimit: boolean;
}

const valuations = new WeakMap<Position, Valuation>();

/** Several questions about a study share it. */
export function* valuationOf(position: Position): Task<Valuation | undefined> {
  if (isEnding(position) && !valuations.has(position)) {
    const oracle = yield* oracleFor(position);
    const worth = yield* oracle.worthOf(position, 2 * EFFORT);
    const moves = oracle.knownMoves(position);
    const line = worth.value ? bestLine(oracle, position) : [];
    valuations.set(position, {
      ...worth,
      move: line[0],
      danger: moves.filter(({ value }) => value === 'loss').length / Math.max(1, moves.length),
      breaksLimit: limitBrokenBy(position, line) !== undefined,
    });
  }
  return valuations.get(position);
}
