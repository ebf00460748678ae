import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import {
  countInPool,
  countShare,
  sharesOf,
  totalOf,
  type QueensCount,
  type Share,
  type Subtotal,
} from '../core/queens/count';
import type { QueensProblem } from '../core/queens/problem';
import { finish } from '../core/search/task';

/** Below this, a count is over before a thread has started. */
const SMALLEST_FOR_THREADS = 14;

export async function countOnAllCores(
  problem: QueensProblem,
  deadline = Infinity,
): Promise<QueensCount & { complete: boolean }> {
  const shares = sharesOf(problem);
  if (problem.size < SMALLEST_FOR_THREADS) {
    return {
      ...totalOf(
        problem,
        shares.map((share) => finish(countShare(share))),
      ),
      complete: true,
    };
  }

  const workers = Array.from(
    { length: availableParallelism() },
    () => new Worker(join(import.meta.dirname, 'queens-thread.js')),
  );
  let complete = true;
  const counters = workers.map((worker) => async (share: Share): Promise<Subtotal> => {
    complete &&= performance.now() < deadline;
    if (!complete) return { solutions: 0, classes: 0 };
    worker.postMessage(share);
    const replies: Subtotal[] = await once(worker, 'message');
    return replies[0]!;
  });
  const subtotals = await countInPool(shares, counters);
  await Promise.all(workers.map((worker) => worker.terminate()));
  return { ...totalOf(problem, subtotals), complete };
}
