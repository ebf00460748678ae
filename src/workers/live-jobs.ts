import type { Route } from '../core/board/position';
import { allSquares, type Square } from '../core/board/square';
import { wholeLine, type Plan } from '../core/judge/plan';
import { jumpsFrom, KnightPaths } from '../core/knight/paths';
import type { Question } from '../core/live/question';
import { completeQueens } from '../core/queens/complete';
import { parseEntry } from '../core/sets/entry';
import type { Task } from '../core/tasks/task';
import { bestThrough } from './draughts-jobs';
import { planFor } from './exercise-jobs';

/** The moves that solve a position, or every square that is right. Either is empty where nothing is proved to be. */
export type Revelation =
  | { readonly line: readonly Route[]; readonly plan: Plan | undefined }
  | { readonly squares: readonly Square[] };

function* rightSquares(question: Exclude<Question, { kind: 'move' }>): Task<Square[]> {
  const { size } = question;
  if (question.kind === 'knight') {
    const { path, goal } = question;
    if (path.length === 0) return allSquares(size);
    if (!goal) return jumpsFrom(path.at(-1)!, size);
    return (yield* KnightPaths.count({ to: undefined, toRow: undefined, ...goal, size })).after(
      path,
    );
  }
  const squares: Square[] = [];
  for (const square of allSquares(size).filter((own) => !question.fixed.includes(own)))
    if (yield* completeQueens({ ...question, fixed: [...question.fixed, square] }))
      squares.push(square);
  return squares;
}

export function* solveQuestion(question: Question): Task<Revelation> {
  if (question.kind !== 'move') return { squares: yield* rightSquares(question) };
  const { entry, after } = question;
  const through = after && (yield* bestThrough(parseEntry(entry).position, after));
  if (after) return { line: through ? [through] : [], plan: undefined };
  const plan = yield* planFor(entry);
  return { line: wholeLine(plan), plan };
}
