import * as v from 'valibot';
import { comparePaths, isOnBoard, sharedLength, type Square } from '../board/square';
import { isFinished } from '../game/attempt';
import { parseGoal } from '../notation/goal';
import { parseEntry } from '../sets/entry';
import { EntrySchema } from '../sets/format';
import { startOf } from './games';
import type { Ask } from './messages';

/** What a screen offers for everyone to try, with all that its solution needs. It stays with the teacher. */
export const QuestionSchema = v.variant('kind', [
  /** At a fork, `after` is the path so far. */
  v.object({
    kind: v.literal('move'),
    entry: EntrySchema,
    after: v.optional(v.array(v.number())),
    /** In the middle of a solution, the rest of it, which the position alone may not ask for. */
    rest: v.optional(v.array(v.array(v.number()))),
    isFlipped: v.boolean(),
    /** What a slide asks, in its own words. */
    task: v.optional(v.string()),
  }),
  v.object({
    kind: v.literal('queen'),
    size: v.number(),
    fixed: v.array(v.number()),
    oneOf: v.array(v.number()),
  }),
  /** Without `goal`, any jump is right. */
  v.object({
    kind: v.literal('knight'),
    size: v.number(),
    path: v.array(v.number()),
    goal: v.optional(
      v.object({
        from: v.number(),
        jumps: v.number(),
        via: v.array(v.object({ jump: v.number(), square: v.number() })),
        to: v.optional(v.number()),
        toRow: v.optional(v.number()),
      }),
    ),
  }),
]);
export type Question = v.InferOutput<typeof QuestionSchema>;

export function askOf(question: Question): Ask {
  if (question.kind === 'queen')
    return { kind: 'queen', size: question.size, queens: question.fixed, wanted: question.oneOf };
  if (question.kind === 'knight') {
    const { size, path, goal } = question;
    return {
      kind: 'knight',
      size,
      path,
      wanted: goal ? [...goal.via.map(({ square }) => square), ...(goal.to ? [goal.to] : [])] : [],
    };
  }
  const { entry, after = [], isFlipped, task } = question;
  const { position } = parseEntry(entry);
  const goal = parseGoal(entry.goal, position);
  return {
    kind: 'move',
    rules: position.rules,
    size: entry.size,
    fen: entry.fen,
    after,
    isFlipped,
    task,
    wanted: goal?.square,
  };
}

/** What a board of queens or a knight asks. A knight that is not on it yet cannot jump. */
export const promptOf = (ask: Exclude<Ask, { kind: 'move' }>): 'queen' | 'knight' | 'start' =>
  ask.kind === 'knight' && ask.path.length === 0 ? 'start' : ask.kind;

/** Whether a path is an answer at all, right or wrong: a finished move, or one square. */
export function isAnswerTo(ask: Ask, path: readonly Square[]): boolean {
  if (!path.every((square) => isOnBoard(square, ask.size))) return false;
  if (ask.kind !== 'move') return path.length === 1;
  return sharedLength(ask.after, path) === ask.after.length && isFinished(startOf(ask), { path });
}

/** The different answers, the commonest first. */
export function tallied(
  answers: readonly (readonly Square[])[],
): { path: readonly Square[]; count: number }[] {
  const counts = new Map<string, { path: readonly Square[]; count: number }>();
  for (const path of answers)
    counts.set(path.join(), { path, count: (counts.get(path.join())?.count ?? 0) + 1 });
  return [...counts.values()].toSorted((a, b) => b.count - a.count || comparePaths(a.path, b.path));
}
