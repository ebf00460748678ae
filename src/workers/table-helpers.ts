import { wrap } from 'comlink';
import type { TableStore } from '../core/endings/store';
import type { TablePlan } from '../core/endings/table-plan';
import { Foreman, helpersFor, type Helper } from '../core/endings/together';
import { waitFor, type Job } from './job';
import TableWorker from './table-worker?worker';

/** What the tables and the helpers may take together. */
const MEGABYTES = 512;
/** A job that goes on is asked twice a second. */
const LONGEST_UNASKED = 800;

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
  // A job that is stopped is simply not asked to go on, and then its helpers get no more orders.
  let askedAt = performance.now();
  const held: (() => void)[] = [];
  function helperOn(worker: Worker): Helper {
    const fill = wrap<Helper>(worker);
    return async (order) => {
      if (performance.now() - askedAt > LONGEST_UNASKED)
        await new Promise<void>((go) => held.push(go));
      return fill(order);
    };
  }
  const until = new Promise((resolve, reject) => {
    while (workers.length < count) workers.push(new TableWorker());
    for (const worker of workers)
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(event);
      });
    foreman.run(workers.map(helperOn)).then(resolve, reject);
  })
    .catch(() => undefined)
    .finally(() => (isOver = true));
  try {
    // oxlint-disable-next-line no-unmodified-loop-condition -- it changes during a pause
    while (!isOver && performance.now() < deadline) {
      askedAt = performance.now();
      for (const go of held.splice(0)) go();
      yield waitFor(until, () => foreman.share);
      yield* atPause();
    }
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
