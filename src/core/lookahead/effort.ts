import { OutOfMemory } from '../solver/memory';
import type { Task } from '../tasks/task';

/**
 * Gives a task up after this many pauses, or when a move has too many routes. Searches pause by the
 * work they have counted, about a millisecond's worth, so the answer is the same on every machine.
 * Unlike a count of nodes, this also bounds a crowded board, where a single node is slow.
 */
export function* withEffort<Result>(pauses: number, task: Task<Result>): Task<Result | undefined> {
  try {
    for (let left = pauses; left >= 0; left--) {
      const step = task.next();
      if (step.done) return step.value;
      yield;
    }
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
  }
  return undefined;
}
