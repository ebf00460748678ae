import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import {
  countInPool,
  countOnOneThread,
  sharesOf,
  SMALLEST_FOR_POOL,
  totalOf,
  type QueensCount,
  type Share,
  type Subtotal,
} from '../core/queens/count';
import type { QueensQuestion } from '../core/queens/question';

export async function countOnAllCores(
  question: QueensQuestion,
  deadline = Infinity,
): Promise<QueensCount & { complete: boolean }> {
  if (question.size < SMALLEST_FOR_POOL) return { ...countOnOneThread(question), complete: true };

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
  const subtotals = await countInPool(sharesOf(question), counters);
  await Promise.all(workers.map((worker) => worker.terminate()));
  return { ...totalOf(question, subtotals), complete };
}
