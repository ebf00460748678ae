import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { TableStore } from '../core/endings/store';
import type { TablePlan } from '../core/endings/table-plan';
import { Foreman, helpersFor, type Helper } from '../core/endings/together';
import { atDeadline } from './deadline';

function helperOn(worker: Worker): Helper {
  const answers = on(worker, 'message');
  return async (order) => {
    worker.postMessage(order);
    return (await answers.next()).value[0];
  };
}

/** Fills the store with a plan's tables, on as many cores as pay and fit. With one, it does nothing. */
export async function buildOnAllCores(
  plan: TablePlan,
  store: TableStore,
  { megabytes = Infinity, deadline = Infinity } = {},
): Promise<void> {
  const workers = Array.from(
    { length: helpersFor(plan, store, availableParallelism(), megabytes) },
    () => new Worker(join(import.meta.dirname, 'ending-thread.js')),
  );
  if (workers.length === 0) return;
  await Promise.race([new Foreman(plan, store).run(workers.map(helperOn)), atDeadline(deadline)]);
  await Promise.all(workers.map((worker) => worker.terminate()));
}
