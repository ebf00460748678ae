import type { Position } from '../core/board/position';
import { historyAlong } from '../core/game/line';
import { Adviser } from '../core/player/adviser';
import type { Remark } from '../core/review/remark';
import { reviewGame, type Review } from '../core/review/review';
import { secondTry } from '../core/review/second-try';
import type { Move } from '../core/rules/moves';
import type { Entry } from '../core/sets/entry';
import { makeStudyEntry } from '../core/sets/study-entry';
import { eachOf, reporting, type Job } from './job';
import { weightsFor } from './weights';

export function* review(start: Position, moves: readonly Move[]): Job<Review, Review | undefined> {
  const adviser = new Adviser(start, yield* weightsFor(start));
  return yield* reporting(reviewGame(start, moves, adviser), (soFar) => soFar);
}

/** For each remark its exercise, where one is proved. */
export function secondTries(
  start: Position,
  moves: readonly Move[],
  remarks: readonly Remark[],
): Job<(Entry | undefined)[]> {
  const history = historyAlong(start, moves);
  return eachOf(remarks, function* (remark) {
    const study = yield* secondTry(history[remark.ply]!, moves[remark.ply]!, remark);
    return study && makeStudyEntry(study);
  });
}
