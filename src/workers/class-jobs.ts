import { pairRound } from '../core/school/pairing';
import type { Pairing, Tournament } from '../core/school/tournament';
import type { Task } from '../core/tasks/task';

/** For 500 players it takes seconds, and cannot pause. */
export function* nextRound(tournament: Tournament, present: readonly string[]): Task<Pairing[]> {
  yield;
  return pairRound(tournament, present);
}
