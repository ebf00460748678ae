import type { Square } from '../core/board/square';
import { KnightPaths, type KnightQuestion } from '../core/knight/paths';
import { leadsItsClass, listSolutions } from '../core/queens/list';
import type { QueensQuestion, Solution } from '../core/queens/question';
import {
  countTries,
  queensTree,
  skipToSolution,
  STRATEGIES,
  type Strategy,
} from '../core/queens/strategies';
import { take, type Task } from '../core/tasks/task';
import type { Moment } from '../core/tasks/walk';
import { reporting, type Job } from './job';

export interface Gallery {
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

export const nextQueensSolution = (
  strategy: Strategy,
  size: number,
  from: Moment,
): Task<{ moment: Moment; tries: number }> => skipToSolution(queensTree(strategy, size), from);

export interface Work {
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
