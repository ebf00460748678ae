import { expose } from 'comlink';
import { runFor, type Task } from '../core/tasks/task';
import * as first from './first-jobs';
import { awaited, isWait } from './job';
import type * as later from './later-jobs';

export type Jobs = typeof first & typeof later;

const jobs: Partial<Jobs> = { ...first };

/** A script that failed to load stays failed, so the error goes to the page, which starts a new worker. */
const loadLaterJobs = (): Promise<unknown> =>
  import('./later-jobs').then(
    (loaded) => Object.assign(jobs, loaded),
    (error: unknown) => new Promise(() => reportError(error)),
  );

function* job(name: keyof Jobs, args: unknown[]): Task<unknown, unknown> {
  if (!jobs[name]) yield* awaited(loadLaterJobs());
  return yield* Reflect.apply(jobs[name]!, undefined, args);
}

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
  hasLoaded: (): boolean => true,
  loadAll: (): Promise<void> => loadLaterJobs().then(() => undefined),
  start(id: number, name: keyof Jobs, args: unknown[]): Promise<Slice> {
    running.set(id, job(name, args));
    return advance(id, FIRST_SLICE);
  },
  advance,
  drop(id: number): void {
    // It may have helpers to stop.
    running.get(id)?.return(undefined);
    running.delete(id);
  },
};

export type WorkerApi = typeof api;

expose(api);
