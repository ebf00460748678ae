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
