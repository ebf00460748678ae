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
import { atDeadline } from './deadline';

export async function countOnAllCores(
  question: QueensQuestion,
  deadline = Infinity,
): Promise<QueensCount & { complete: boolean }> {
  if (question.size < SMALLEST_FOR_POOL) return { ...countOnOneThread(question), complete: true };

  const workers = Array.from(
    { length: availableParallelism() },
    () => new Worker(join(import.meta.dirname, 'queens-thread.js')),
  );
  const subtotals: Subtotal[] = [];
  const counters = workers.map((worker) => async (share: Share): Promise<void> => {
    worker.postMessage(share);
    const [subtotal]: Subtotal[] = await once(worker, 'message');
    subtotals.push(subtotal!);
  });
  // One share of a large board takes seconds, so the deadline cannot wait for it.
  const complete = await Promise.race([
    countInPool(sharesOf(question), counters).then(() => true),
    atDeadline(deadline),
  ]);
  await Promise.all(workers.map((worker) => worker.terminate()));
  return { ...totalOf(question, subtotals), complete };
}
