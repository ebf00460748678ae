import type { Position, Route } from '../core/board/position';
import { allSquares, type Square } from '../core/board/square';
import { wholeLine, type Plan } from '../core/judge/plan';
import { jumpsFrom, KnightPaths } from '../core/knight/paths';
import type { Question } from '../core/live/question';
import { completeQueens } from '../core/queens/complete';
import { parseEntry } from '../core/sets/entry';
import type { Task } from '../core/tasks/task';
import { bestThrough } from './draughts-jobs';
import { planFor } from './exercise-jobs';
import { opponentOf } from '../core/board/piece';
import { ledgerOf, piecesWon, type Ledger } from '../core/game/ledger';
import { legalAlong } from '../core/game/referee';
import { settled } from '../core/judge/aftermath';
import type { Move } from '../core/rules/moves';

/** The moves that solve a position, or every square that is right. Either is empty where nothing is proved to be. */
export type Revelation =
  | { readonly line: readonly Route[]; readonly plan?: Plan; readonly ledger?: Ledger }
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

/** It is told from the side that gains by it. */
function asExchange(position: Position, line: readonly Move[]): Revelation {
  const ledger = ledgerOf(position, line);
  return {
    line,
    ledger: piecesWon(ledger) < 0 ? ledgerOf(position, line, opponentOf(position.turn)) : ledger,
  };
}

export function* solveQuestion(question: Question): Task<Revelation> {
  if (question.kind !== 'move') return { squares: yield* rightSquares(question) };
  const { entry, after, rest } = question;
  const { position } = parseEntry(entry);
  if (rest) return asExchange(position, legalAlong(position, rest));
  if (after) {
    const through = yield* bestThrough(position, after);
    return { line: through ? [through] : [] };
  }
  const plan = yield* planFor(entry);
  const line = wholeLine(plan);
  // A capture that was offered is only half of the story.
  const whole = plan.goal?.kind === 'most' ? yield* settled(position, line) : line;
  return whole.length > line.length ? asExchange(position, whole) : { line, plan };
}
