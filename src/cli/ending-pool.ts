import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Codes } from '../core/endings/code';
import { stageOf, type TablePlan } from '../core/endings/table-plan';
import { secondsLeft, type TableStore } from '../core/endings/store';
import type { Balance } from '../core/endings/tablebase';
import type { Order, Rows } from './ending-thread';
import { atDeadline } from './deadline';

/** Less work than this is done before threads have started and warmed up. */
const LEAST_SECONDS = 1.5;
/** Small tables are handed out together, to save messages. */
const SECONDS_PER_ORDER = 0.02;
/** A thread's own heap and code. */
const THREAD_MEGABYTES = 30;

const rowsOf = ([a, b]: Balance): Rows => [a.rows, b.rows];

/** The longest first, so that the threads finish a stage together. */
function ordersIn(plan: TablePlan, stage: readonly Balance[]): Balance[][] {
  const orders: Balance[][] = [];
  let seconds = Infinity;
  for (const balance of stage.toSorted((a, b) => plan.secondsOf(b) - plan.secondsOf(a))) {
    if (seconds >= SECONDS_PER_ORDER) [orders[orders.length], seconds] = [[], 0];
    orders.at(-1)!.push(balance);
    seconds += plan.secondsOf(balance);
  }
  return orders;
}

/** Messages copy what is not in shared memory. */
function shared(codes: Codes): Codes {
  if (codes.buffer instanceof SharedArrayBuffer) return codes;
  const buffer = new SharedArrayBuffer(codes.byteLength);
  const copy = codes instanceof Uint8Array ? new Uint8Array(buffer) : new Uint16Array(buffer);
  copy.set(codes);
  return copy;
}

async function buildStages(
  plan: TablePlan,
  store: TableStore,
  workers: readonly Worker[],
): Promise<void> {
  const finished: [Rows, Codes][] = [];
  const sent = workers.map(() => 0);
  const keep = (balance: Balance, codes: Codes): void => {
    store.set(plan.nameOf(balance), codes);
    finished.push([rowsOf(balance), codes]);
  };
  for (const stage of new Set(plan.balances.map(stageOf))) {
    const missing: Balance[] = [];
    for (const balance of plan.balances.filter((own) => stageOf(own) === stage)) {
      const codes = store.get(plan.nameOf(balance));
      if (codes) keep(balance, shared(codes));
      else missing.push(balance);
    }
    const orders = ordersIn(plan, missing);
    const work = async (worker: Worker, i: number): Promise<void> => {
      for (let wanted = orders.shift(); wanted; wanted = orders.shift()) {
        const order: Order = { finished: finished.slice(sent[i]), wanted: wanted.map(rowsOf) };
        sent[i] = finished.length;
        worker.postMessage(order);
        const [tables]: Codes[][] = await once(worker, 'message');
        for (const [n, balance] of wanted.entries()) keep(balance, tables![n]!);
      }
    };
    await Promise.all(workers.map(work));
  }
}

/** Fills the store with a plan's tables, on as many cores as pay and fit. With one, it does nothing. */
export async function buildOnAllCores(
  plan: TablePlan,
  store: TableStore,
  { megabytes = Infinity, deadline = Infinity } = {},
): Promise<void> {
  const room =
    (megabytes - plan.tableMegabytes) /
    (plan.cost.megabytes - plan.tableMegabytes + THREAD_MEGABYTES);
  const threads = Math.min(availableParallelism(), Math.floor(room));
  if (threads < 2 || secondsLeft(plan, store) < LEAST_SECONDS) return;
  const workers = Array.from(
    { length: threads },
    () => new Worker(join(import.meta.dirname, 'ending-thread.js'), { workerData: plan.position }),
  );
  await Promise.race([buildStages(plan, store, workers), atDeadline(deadline)]);
  await Promise.all(workers.map((worker) => worker.terminate()));
}
