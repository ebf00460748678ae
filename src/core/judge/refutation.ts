import type { Position } from '../board/position';
import type { Outlook } from '../lookahead/analysis';
import { leadOf, MAN, rankOf } from '../lookahead/material';
import { essenceOf, tradeOf } from '../lookahead/shots';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { outlooksOf } from './find-aim';

/** What a move comes to against the best play. */
export interface Aftermath {
  /** The men that the pupil has gained since the exercise began. It is infinite for a proved end. */
  readonly gain: number;
  /** The shortest line that shows it, from the other side's answer on. */
  readonly line: readonly Move[];
  /** Whether a piece of the pupil's is taken in that line. */
  readonly costsPiece: boolean;
}

function aftermathAt(start: Position, after: Position, outlook: Outlook): Aftermath {
  const gain = (leadOf(after, start.turn) - leadOf(start)) / MAN - rankOf(outlook.score);
  const essence = Number.isFinite(gain) ? essenceOf(after, outlook.line).line : outlook.line;
  const line = essence.length > 0 ? essence : outlook.line.slice(0, 1);
  return { gain, line, costsPiece: tradeOf(line).takes > 0 };
}

/** `after` is the position that the pupil's move leaves. Nothing, if it is too crowded to search. */
export function* aftermathOf(
  start: Position,
  after: Position,
  depth: number,
): Task<Aftermath | undefined> {
  const outlooks = yield* outlooksOf(after, (seen) => seen.length > depth);
  const byDepth = outlooks.map((outlook) => aftermathAt(start, after, outlook));
  const since = (holds: (gain: number) => boolean): Aftermath[] =>
    byDepth.slice(byDepth.findLastIndex(({ gain }) => !holds(gain)) + 1);
  const deepest = byDepth.at(-1);
  // A lost piece is shown where it first goes for good, even if worse follows.
  return (
    since((gain) => gain < 0).find(({ costsPiece }) => costsPiece) ??
    since((gain) => gain === deepest?.gain).find(({ line }) => line.length > 0) ??
    deepest
  );
}
