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

/** `after` is the position that the pupil's move leaves. Nothing, if it is too crowded to search. */
export function* aftermathOf(
  start: Position,
  after: Position,
  depth: number,
): Task<Aftermath | undefined> {
  const outlooks = yield* outlooksOf(after, (seen) => seen.length > depth);
  const gainAt = ({ score }: Outlook): number =>
    (leadOf(after, start.turn) - leadOf(start)) / MAN - rankOf(score);
  const last = outlooks.at(-1);
  if (!last) return undefined;
  const gain = gainAt(last);
  // A loss is shown where it first appears for good, even if it grows later.
  const isAlike = (outlook: Outlook): boolean =>
    gain < 0 && gain > -Infinity ? gainAt(outlook) < 0 : gainAt(outlook) === gain;
  const settled = outlooks.slice(outlooks.findLastIndex((outlook) => !isAlike(outlook)) + 1);
  const whole = settled.find(({ line }) => line.length > 0)?.line ?? [];
  const essence = Number.isFinite(gain) ? essenceOf(after, whole).line : whole;
  const line = essence.length > 0 ? essence : whole.slice(0, 1);
  return { gain, line, costsPiece: tradeOf(line).takes > 0 };
}
