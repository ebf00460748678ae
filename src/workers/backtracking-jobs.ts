import type { Square } from '../core/board/square';
import { KnightPaths, type KnightQuestion } from '../core/knight/paths';
import { countPathTries } from '../core/knight/search';
import { milestones, race, searchOf, type Lap, type SearchSpec } from '../core/lecture/searches';
import { leadsItsClass, listSolutions } from '../core/queens/list';
import type { QueensQuestion, Solution } from '../core/queens/question';
import { countTries, queensTree, STRATEGIES, type Strategy } from '../core/queens/strategies';
import { holdsSolution, travel, type Destination, type Step } from '../core/tasks/backtracking';
import { take, type Task } from '../core/tasks/task';
import { reporting, type Job } from './job';

interface Gallery {
  readonly solutions: readonly Solution[];
  readonly hasMore: boolean;
}

export function* queensGallery(
  question: QueensQuestion,
  onePerClass: boolean,
  offset: number,
  count: number,
): Job<Gallery> {
  const solutions: Solution[] = [];
  const progress = (): Gallery => ({ solutions, hasMore: false });
  let seen = 0;
  for (const solution of listSolutions(question)) {
    if (solution && (!onePerClass || leadsItsClass(solution, question)) && seen++ >= offset) {
      if (solutions.length === count) return { solutions, hasMore: true };
      solutions.push(solution);
    }
    yield progress;
  }
  return progress();
}

export function* travelTo(spec: SearchSpec, from: Step, stops: readonly Destination[]): Task<Step> {
  const search = searchOf(spec);
  let step = from;
  for (const stop of stops) step = yield* travel(search, step, stop);
  return step;
}

export const milestonesOf = (spec: SearchSpec): Task<Step[]> => milestones(searchOf(spec));

export function raceOf(specs: readonly SearchSpec[]): Job<Lap[]> {
  const laps: Lap[] = [];
  return reporting(race(specs.map(searchOf), laps), () => laps);
}

const TRIES_PER_BRANCH = 50_000;

/** Whether each branch has a solution in it, where that is soon told. */
export function* judgeBranches(
  spec: SearchSpec,
  paths: readonly (readonly number[])[],
): Task<(boolean | undefined)[]> {
  const search = searchOf(spec);
  const verdicts: (boolean | undefined)[] = [];
  for (const path of paths)
    verdicts.push(
      yield* holdsSolution(search, path, TRIES_PER_BRANCH / Math.ceil(search.depth / 16)),
    );
  return verdicts;
}

/** The squares that a knight tries with its stops checked on the way, and checked only at the end. */
export function* pruning(question: KnightQuestion): Task<{ early: bigint; late: bigint }> {
  return {
    early: yield* countPathTries(question),
    late: yield* countPathTries({ ...question, via: [] }),
  };
}

interface Work {
  readonly size: number;
  readonly tries: Readonly<Record<Strategy, number>>;
}

export function* queensWork(sizes: readonly number[]): Job<readonly Work[]> {
  const table: Work[] = [];
  for (const size of sizes) {
    const tries = { pairs: 0, permutations: 0, domains: 0 };
    for (const strategy of STRATEGIES)
      tries[strategy] = yield* reporting(countTries(queensTree(strategy, size)), () => table);
    table.push({ size, tries });
  }
  return table;
}

export function* knightPaths(
  question: KnightQuestion,
  offset: bigint,
  count: number,
): Task<{ total: bigint; paths: Square[][] }> {
  const counted = yield* KnightPaths.count(question);
  return { total: counted.total, paths: take(counted.paths(offset), count) };
}
