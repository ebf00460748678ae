/** Long work that pauses often, so that whoever runs it can report progress or give it up. */
export type Task<Result, Progress = void> = Generator<Progress, Result, void>;

export function finish<Result>(task: Task<Result, unknown>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Runs a task to its end or for about this long, whichever comes first, or to a pause that `isLast`. */
export function runFor<Result, Progress>(
  task: Task<Result, Progress>,
  milliseconds: number,
  isLast?: (pause: Progress) => boolean,
): IteratorResult<Progress, Result> {
  const deadline = performance.now() + milliseconds;
  for (;;) {
    const step = task.next();
    if (step.done || isLast?.(step.value) || performance.now() >= deadline) return step;
  }
}

/** Runs a task inside another for at most this long. It says whether the task ended. */
export function* within(milliseconds: number, task: Task<unknown, unknown>): Task<boolean> {
  const deadline = performance.now() + milliseconds;
  while (performance.now() < deadline) {
    if (task.next().done) return true;
    yield;
  }
  return false;
}

/** Passes on each pause of a task, with the same report. */
export function* reportingAs<Result, Progress>(
  progress: Progress,
  task: Task<Result, unknown>,
): Task<Result, Progress> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield progress;
  }
}

/** The first `count` items. The source is left open, so that more can be taken. */
export function take<Item>(items: Iterator<Item, unknown>, count: number): Item[] {
  const taken: Item[] = [];
  while (taken.length < count) {
    const step = items.next();
    if (step.done) break;
    taken.push(step.value);
  }
  return taken;
}
