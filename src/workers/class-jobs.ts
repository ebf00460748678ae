import { nextDraw } from '../core/school/rounds';
import type { Draw, Tournament } from '../core/school/tournament';
import type { Task } from '../core/tasks/task';

/** For 500 players it takes seconds, and cannot pause. */
export function* nextRound(tournament: Tournament, present: readonly string[]): Task<Draw> {
  yield;
  return nextDraw(tournament, present);
}
