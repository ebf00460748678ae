import { wrap } from 'comlink';
import type { TableStore } from '../core/endings/store';
import type { TablePlan } from '../core/endings/table-plan';
import { Foreman, helpersFor, type Helper } from '../core/endings/together';
import { waitFor, type Job } from './job';
import TableWorker from './table-worker?worker';

/** What the tables and the helpers may take together. */
const MEGABYTES = 512;

/**
 * Fills the store with a plan's tables on all cores, and reports the share done. Where helpers do
 * not pay, or one fails, it leaves the rest to the caller.
 */
export function* buildOnAllCores(
  plan: TablePlan,
  store: TableStore,
  deadline: number,
  atPause: () => Job<void, undefined>,
): Job<void, number | undefined> {
  const count = helpersFor(plan, store, navigator.hardwareConcurrency, MEGABYTES);
  if (count === 0) return;
  const foreman = new Foreman(plan, store);
  const workers: Worker[] = [];
  let isOver = false;
  const until = new Promise((resolve, reject) => {
    while (workers.length < count) workers.push(new TableWorker());
    for (const worker of workers)
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(event);
      });
    foreman.run(workers.map((worker) => wrap<Helper>(worker))).then(resolve, reject);
  })
    .catch(() => undefined)
    .finally(() => (isOver = true));
  try {
    // oxlint-disable-next-line no-unmodified-loop-condition -- it changes during a pause
    while (!isOver && performance.now() < deadline) {
      yield waitFor(until, () => foreman.share);
      yield* atPause();
    }
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
