import { wrap, type Remote } from 'comlink';
import { reportFailure, retryJobs, useFailures } from '../state/messages/failures';
import type { Jobs, WorkerApi } from './worker';
import JobWorker from './worker?worker';

export type JobName = keyof Jobs;
export type ArgsOf<Name extends JobName> = Parameters<Jobs[Name]>;
export type ResultOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Generator<unknown, infer Result> ? Result : never;
export type ProgressOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Generator<() => infer Progress> ? Progress : never;

interface RunOptions<Name extends JobName> {
  readonly signal?: AbortSignal;
  /** Called between slices. The job waits for a promise that it returns. */
  readonly onSlice?: (progress: ProgressOf<Name> | undefined) => void | Promise<void>;
}

class WorkerDied extends Error {}

/** The user has been told already, so a caller need only stop. */
export class JobFailed extends Error {}

const MOST_STARTS = 4;
/** A slice takes milliseconds. A worker that is silent for this long has died without a word. */
const FIRST_PATIENCE = 4000;

/** Its script may be one of thirty on a poor connection, and a new worker would fetch it afresh. */
const LOADING_PATIENCE = 60_000;

interface Link {
  readonly worker: Worker;
  readonly api: Remote<WorkerApi>;
  hasLoaded: boolean;
}

function startWorker(): Worker {
  try {
    return new JobWorker();
  } catch {
    throw new WorkerDied();
  }
}

/** One worker, started when it is first needed and replaced when it crashes. */
export class Lane {
  /** It settles when the worker's script is no longer on its way. */
  loading: Promise<unknown> | undefined;
  private link: Link | undefined;
  private readonly waiting = new Set<(error: Error) => void>();
  private lastId = 0;

  async run<Name extends JobName>(
    name: Name,
    args: ArgsOf<Name>,
    options: RunOptions<Name> = {},
  ): Promise<ResultOf<Name>> {
    for (let deaths = 0; ; deaths++) {
      try {
        const result = await this.runOnce(name, args, options, FIRST_PATIENCE * 2 ** deaths);
        if (useFailures.getState().shown.some(({ kind }) => kind === 'worker')) retryJobs();
        return result;
      } catch (error) {
        if (options.signal?.aborted) throw error;
        // A job that throws would only throw again.
        const hasDied = error instanceof WorkerDied;
        if (hasDied && deaths < MOST_STARTS - 1) continue;
        if (error instanceof Error && error.name === 'NetworkError') reportFailure('load');
        else reportFailure(hasDied ? 'worker' : 'job', error);
        throw new JobFailed(name, { cause: error });
      }
    }
  }

  /** Fetches the worker's script before the first job needs it. */
  prepare(): void {
    try {
      this.connect();
    } catch {
      // The first job tries again, and says so.
    }
  }

  /** Fetches the scripts of all jobs too, for a screen that will run one of the later ones. */
  prepareAll(): void {
    this.prepare();
    const { link } = this;
    void link?.api.loadAll().then(() => (link.hasLoaded = true));
  }

  /** Ends the worker. Jobs that were under way start again in a new one, unless they were aborted. */
  close(): void {
    this.link?.worker.terminate();
    this.link = undefined;
    for (const reject of this.waiting) reject(new WorkerDied());
  }

  private async runOnce<Name extends JobName>(
    name: Name,
    args: ArgsOf<Name>,
    { signal, onSlice }: RunOptions<Name>,
    patience: number,
  ): Promise<ResultOf<Name>> {
    signal?.throwIfAborted();
    const link = this.connect();
    if (!link.hasLoaded) {
      const loading = this.watch(link.api.hasLoaded(), LOADING_PATIENCE);
      this.loading = loading.catch(() => false);
      link.hasLoaded = await loading;
    }
    const id = ++this.lastId;
    let slice = await this.watch(link.api.start(id, name, args), patience);
    /* oxlint-disable typescript/no-unsafe-type-assertion -- A message has the type of its job. */
    while (!slice.done) {
      if (!signal?.aborted) await onSlice?.(slice.value as ProgressOf<Name>);
      if (this.link !== link) throw new WorkerDied();
      if (signal?.aborted) void link.api.drop(id);
      signal?.throwIfAborted();
      slice = await this.watch(link.api.advance(id), patience);
    }
    signal?.throwIfAborted();
    return slice.value as ResultOf<Name>;
    /* oxlint-enable typescript/no-unsafe-type-assertion */
  }

  private connect(): Link {
    if (!this.link) {
      const worker = startWorker();
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        if (this.link?.worker === worker) this.close();
      });
      this.link = { worker, api: wrap<WorkerApi>(worker), hasLoaded: false };
    }
    return this.link;
  }

  private watch<Reply>(reply: Promise<Reply>, patience: number): Promise<Reply> {
    const timer = setTimeout(() => this.close(), patience);
    let abandon: (error: Error) => void;
    return new Promise<Reply>((resolve, reject) => {
      this.waiting.add((abandon = reject));
      reply.then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      this.waiting.delete(abandon);
    });
  }
}

export const mainLane = new Lane();
