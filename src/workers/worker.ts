import { expose } from 'comlink';
import { ruleFully } from '../core/game/rule-fully';
import { findTour } from '../core/knight/tour';
import { completeQueens } from '../core/queens/complete';
import { countShare } from '../core/queens/count';
import { otherCaptures } from '../core/rules/other-captures';
import { compareRules } from '../core/solver/compare';
import { runFor, type Task } from '../core/tasks/task';
import * as backtracking from './backtracking-jobs';
import { nextRound } from './class-jobs';
import * as draughts from './draughts-jobs';
import * as endings from './ending-jobs';
import * as exercises from './exercise-jobs';
import * as gif from './gif-jobs';
import { importTexts } from './import-job';
import { isWait } from './job';
import { solveQuestion } from './live-jobs';
import * as lookingAhead from './look-ahead-jobs';
import * as puzzles from './puzzle-jobs';
import * as marking from './marking-jobs';
import * as reviewing from './review-jobs';

const JOBS = {
  ...draughts,
  ...backtracking,
  ...gif,
  ...exercises,
  ...lookingAhead,
  ...marking,
  ...puzzles,
  ...endings,
  ...reviewing,
  compareRules,
  nextRound,
  solveQuestion,
  otherCaptures,
  ruleFully,
  completeQueens,
  countShare,
  findTour,
  importTexts,
};

export type Jobs = typeof JOBS;

export interface Slice {
  readonly done: boolean;
  /** The result once it is done; until then, its progress. */
  readonly value: unknown;
}

/** The first answer should make the next frame. After that, longer slices waste less on messages. */
const FIRST_SLICE = 10;
const LATER_SLICE = 40;
/** The page takes a long silence for a crash. */
const LONGEST_WAIT = 500;

const running = new Map<number, Task<unknown, unknown>>();

async function advance(id: number, milliseconds = LATER_SLICE): Promise<Slice> {
  const task = running.get(id)!;
  running.delete(id);
  const { done = false, value } = runFor(task, milliseconds, isWait);
  if (!done) running.set(id, task);
  if (isWait(value))
    await Promise.race([value.until, new Promise((wake) => setTimeout(wake, LONGEST_WAIT))]);
  return { done, value: !done && typeof value === 'function' ? value() : value };
}

/** The page asks for one slice at a time, so a job stops as soon as nobody asks. */
const api = {
  start(id: number, name: keyof Jobs, args: unknown[]): Promise<Slice> {
    running.set(id, Reflect.apply(JOBS[name], undefined, args));
    return advance(id, FIRST_SLICE);
  },
  advance,
  drop(id: number): void {
    running.delete(id);
  },
};

export type WorkerApi = typeof api;

expose(api);
