import type { Position } from '../core/board/position';
import { markTest, type Marked } from '../core/marking/mark';
import type { Reply } from '../core/marking/reply';
import { Refusal, type Result } from '../core/problem';
import type { Task } from '../core/tasks/task';

export { markBatch } from '../core/marking/batch';

/** A reply that cannot be marked is marked as an empty one, which finds the routes that it should have had. */
export function* markAnswer(position: Position, reply: Reply | undefined): Task<Result<Marked>> {
  try {
    const [own, empty] = yield* markTest(position, [reply, []]);
    return { value: Array.isArray(reply) ? own! : { ...own!, faults: empty!.faults } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problem: error.problem };
  }
}
