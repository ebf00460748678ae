import type { Position } from '../board/position';
import { isStuck } from '../game/ending';
import { historyAlong } from '../game/line';
import { limitReached } from '../rules/limits';
import type { Move } from '../rules/moves';
import { OutOfMemory } from '../solver/memory';
import { DEFAULT_MEGABYTES } from '../solver/search';
import type { Task } from '../tasks/task';
import type { AlphaBeta } from './alpha-beta';
import { bestLine } from './best-line';
import { byOutcome, choiceIn, exactValue, firstReaching } from './choices';
import { exactSearch, leadOf, scoreOf, type Score } from './material';
import type { Limits } from './refereed';
import { WIN } from './score-table';

export type { Score };

export const MAX_LOOK_AHEAD = 60;

/** The solver's pauses that the first move may take before a capture of every piece will do. */
const PATIENCE = 3000;

/** What holds at one depth. */
export interface Outlook {
  readonly depth: number;
  readonly score: Score;
  /** Every move with that score, in the order of routes. At depth 0 only captures are tried. */
  readonly best: readonly Move[];
  /** Best play from one of them, to the last capture. A win is quick, and its defence stubborn. */
  readonly line: readonly Move[];
}

export interface AnalysisOptions {
  /** Without it, the analysis goes on until a win or a loss is proved. */
  readonly depth?: number;
  /** The analysis ends when it has visited this many positions. */
  readonly nodes?: number;
  readonly megabytes?: number;
  /** Scores that other programs can check ignore them, and that is the default. */
  readonly limits?: Limits;
}

/** The exact look-ahead from one position, a depth at a time. */
export class Analysis {
  /** It pauses after each depth too. */
  readonly task: Task<void>;
  /** It ended because a move had too many routes. */
  outOfMemory = false;
  /** The first move has so many routes that `best` names just one, which takes every piece. */
  isBestPartial = false;
  private readonly finished: Outlook[] = [];
  private readonly search: AlphaBeta;

  constructor(
    readonly position: Position,
    private readonly options: AnalysisOptions = {},
  ) {
    this.search = exactSearch(position, options.megabytes ?? DEFAULT_MEGABYTES, options.limits);
    this.search.mostNodes = options.nodes ?? Infinity;
    this.task = this.run();
  }

  /** One for each finished depth, from 0. */
  get outlooks(): readonly Outlook[] {
    return this.finished;
  }

  /** That of the deepest finished depth. */
  get outlook(): Outlook | undefined {
    return this.finished.at(-1);
  }

  get nodes(): number {
    return this.search.nodes;
  }

  private *run(): Task<void> {
    try {
      yield* this.search.withinBudget(this.deepen());
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.outOfMemory = true;
    }
  }

  private *deepen(): Task<void> {
    const { position, search, options } = this;
    if (options.limits === 'heeded' && limitReached(position) && !isStuck(position)) return;
    const { moves, isWhole } = yield* choiceIn(search, position, PATIENCE);
    this.isBestPartial = !isWhole;
    const outcomes = new Map(byOutcome(position, moves).map((routes) => [routes[0]!, routes]));
    let candidates = [...outcomes.keys()];
    let value = moves.length > 0 ? leadOf(position) : -WIN;

    for (let depth = 0; depth <= Math.min(options.depth ?? Infinity, MAX_LOOK_AHEAD); depth++) {
      const wasProved = depth > 0 && Math.abs(value) === WIN;
      if (wasProved && options.depth === undefined) return;
      let leaders: Move[] = [];
      if (depth > 0 ? moves.length > 0 : moves[0]?.taken.length)
        ({ value, leaders } = yield* this.leadersAmong(candidates, depth, value));
      const line = wasProved
        ? this.outlook!.line
        : yield* bestLine(search, position, leaders, { depth, value });
      const best = new Set(leaders.flatMap((move) => outcomes.get(move)!));
      this.finished.push({
        depth,
        score: scoreOf(position, value),
        best: moves.filter((move) => best.has(move)),
        line: options.limits === 'heeded' ? untilDrawn(position, line) : line,
      });
      candidates = [...new Set([...leaders, ...candidates])];
      yield;
    }
  }

  private *leadersAmong(
    [first, ...others]: readonly Move[],
    depth: number,
    guess: number,
  ): Task<{ value: number; leaders: Move[] }> {
    const { position, search } = this;
    let value = yield* exactValue(search, position, first!, depth, guess);
    let leaders = [first!];
    for (const move of others) {
      if (!(yield* firstReaching(search, position, [move], depth, value))) continue;
      const own = yield* exactValue(search, position, move, depth, value, value);
      if (own > value) [value, leaders] = [own, []];
      leaders.push(move);
    }
    return { value, leaders };
  }
}

function untilDrawn(start: Position, line: readonly Move[]): readonly Move[] {
  const end = historyAlong(start, line).findIndex(limitReached);
  return end < 0 ? line : line.slice(0, end);
}

/**
 * The score of a position at a depth, if it had only this move. A quiet move needs a depth of 1 at
 * least, and gets it. It throws `OutOfMemory` if a later move has too many routes.
 */
export function* scoreOfMove(position: Position, move: Move, depth: number): Task<Score> {
  const search = exactSearch(position, DEFAULT_MEGABYTES);
  let value = leadOf(position);
  // The shallow searches put the deep one's moves in order.
  for (let step = 0; step <= depth; step++)
    value = yield* exactValue(search, position, move, step, value);
  return scoreOf(position, value);
}
