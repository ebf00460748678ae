import type { Task } from '../core/tasks/task';

/** A task whose pauses offer a report. It is only made for the last pause of a slice. */
export type Job<Result, Progress = Result> = Task<Result, () => Progress>;

export function* reporting<Result, Progress, Pause>(
  task: Task<Result, Pause>,
  report: (pause: Pause) => Progress,
): Job<Result, Progress> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield () => report(step.value);
  }
}

/** One task for each item in turn. It reports the results so far. */
export function* eachOf<Item, Result>(
  items: readonly Item[],
  taskFor: (item: Item, index: number) => Task<Result, unknown>,
): Job<Result[]> {
  const results: Result[] = [];
  for (const [i, item] of items.entries()) {
    results.push(yield* reporting(taskFor(item, i), () => results));
    yield () => results;
  }
  return results;
}

/** A pause that ends its slice, since nothing can be done until a promise has settled. */
interface Wait<Progress = unknown> {
  (): Progress;
  readonly until: Promise<unknown>;
}

export const waitFor = <Progress>(
  until: Promise<unknown>,
  report: () => Progress,
): Wait<Progress> => Object.assign(() => report(), { until });

export const isWait = (pause: unknown): pause is Wait =>
  typeof pause === 'function' && 'until' in pause;

export function* awaited<Value>(promise: Promise<Value>): Job<Value, undefined> {
  let outcome: PromiseSettledResult<Value> | undefined;
  const until = Promise.allSettled([promise]).then(([settled]) => (outcome = settled));
  for (;;) {
    if (outcome?.status === 'rejected') throw outcome.reason;
    if (outcome) return outcome.value;
    yield waitFor(until, () => undefined);
  }
}

/** Runs a job inside one that reports something else. Its waits still end their slices. */
export function* unreported<Result>(job: Job<Result, unknown>): Job<Result, undefined> {
  const pauses: Iterator<() => unknown, Result, void> = job;
  try {
    for (;;) {
      const step = pauses.next();
      if (step.done) return step.value;
      yield isWait(step.value) ? waitFor(step.value.until, () => undefined) : () => undefined;
    }
  } finally {
    pauses.return?.();
  }
}
