import type { Position } from '../board/position';
import type { Task } from '../tasks/task';
import { reportingAs } from '../tasks/task';
import { appraisalOf, isExact, UNAPPRAISED, type Appraisal } from './appraisal';
import { Oracle, TABLET } from './oracle';
import { TablePlan, wholePlan, type Cost } from './table-plan';
import { MemoryStore, tablebaseFor } from './store';

export const MOST_MEGABYTES = 512;
export const USUAL_SECONDS = 180;

/** Kept back from the limit, for the program itself and for garbage. */
const RESERVE = 0.36;
const SEARCH_SHARE = 0.25;
/** Of the time. The rest is a margin for a slow machine, and for the search. */
const OWN_TABLES_SHARE = 0.7;
const SMALLER_TABLES_SHARE = 0.3;

const FIRST_EFFORT = 50;
const LATER_EFFORT = 2000;

/**
 * Finds out all that it can about one position, for a caller with a clock: first with quick tables,
 * and then, unless that settled everything, with the largest that the time and memory allow.
 */
export class Inquiry {
  /** The most that is known so far. */
  appraisal: Appraisal = UNAPPRAISED;
  /** It yields a plan before it builds it, so that a caller with threads can fill the store first. */
  readonly task: Task<void, TablePlan | void>;

  constructor(
    private readonly position: Position,
    private readonly limits: Cost,
    private readonly store = new MemoryStore(Infinity),
  ) {
    this.task = this.run();
  }

  private *run(): Task<void, TablePlan | void> {
    const { position, limits } = this;
    yield* this.askWithin(TABLET.seconds, FIRST_EFFORT);
    if (isExact(this.appraisal)) return;

    const own = wholePlan(position, this.budget(limits.seconds * OWN_TABLES_SHARE, 1 - RESERVE));
    if (own) return this.note(yield* appraisalOf(yield* this.oracleFor(own), position, 0));
    if ([this.appraisal, ...this.appraisal.moves].some(({ value }) => !value))
      yield* this.askWithin(TABLET.seconds, LATER_EFFORT);
    // Larger tables are not worth their time for the sake of the other moves alone.
    if (!this.appraisal.value)
      yield* this.askWithin(limits.seconds * SMALLER_TABLES_SHARE, Infinity);
  }

  private budget(seconds: number, memoryShare: number): Cost {
    return { seconds, megabytes: this.limits.megabytes * memoryShare };
  }

  private *oracleFor(plan: TablePlan): Task<Oracle, TablePlan | void> {
    this.store.makeRoom(plan, this.limits.megabytes * (1 - RESERVE - SEARCH_SHARE));
    yield plan;
    const tablebase = yield* reportingAs(undefined, tablebaseFor(plan, this.store));
    return new Oracle(tablebase, this.limits.megabytes * SEARCH_SHARE);
  }

  /** It notes what it knows at each stage, since the caller may stop at any pause. */
  private *askWithin(seconds: number, effort: number): Task<void, TablePlan | void> {
    const { position } = this;
    const oracle = yield* this.oracleFor(
      new TablePlan(position, this.budget(seconds, 1 - RESERVE - SEARCH_SHARE)),
    );
    this.note(yield* appraisalOf(oracle, position, 0));
    yield* oracle.worthOf(position, effort);
    this.note(yield* appraisalOf(oracle, position, 0));
    this.note(yield* appraisalOf(oracle, position, Math.min(effort, LATER_EFFORT)));
  }

  private note(next: Appraisal): void {
    if (knowledgeIn(next) >= knowledgeIn(this.appraisal)) this.appraisal = next;
  }
}

/** A proved position counts for more than all its moves. */
const knowledgeIn = ({ value, moves }: Appraisal): number =>
  Number(!!value) + moves.filter((move) => move.value).length / (moves.length + 1);
