import type { Square } from '../board/square';
import type { Backtracking } from '../tasks/backtracking';
import type { Task } from '../tasks/task';
import { isAllowed, jumpTable, type KnightQuestion } from './paths';

/** The search for a question's paths. Its first choice is the start. */
export function pathsTree(question: KnightQuestion): Backtracking {
  const jumps = jumpTable(question.size);
  const depth = question.jumps + 1;
  return {
    depth,
    choices: (path) =>
      path.length === 0 ? [question.from] : path.length < depth ? jumps(path.at(-1)!) : [],
    accepts: (path) => isAllowed(question, path.length - 1, path.at(-1)!),
  };
}

/** How many squares that search tries in all, counted without running it. */
export function* countPathTries(question: KnightQuestion): Task<bigint> {
  const jumps = jumpTable(question.size);
  let arrivals = new Map([[question.from, 1n]]);
  let tries = 1n;
  for (let jump = 0; jump < question.jumps; jump++) {
    const onward = new Map<Square, bigint>();
    for (const [square, count] of arrivals) {
      if (!isAllowed(question, jump, square)) continue;
      for (const next of jumps(square)) onward.set(next, (onward.get(next) ?? 0n) + count);
      tries += count * BigInt(jumps(square).length);
    }
    arrivals = onward;
    yield;
  }
  return tries;
}
