import type { ClassTournament } from '../../core/school/classes';
import type { Draw } from '../../core/school/rounds';
import { digest } from '../../core/tasks/random';
import { dispatch } from '../../state/school/store';
import { mainLane } from '../../workers/lane';

/** Pairs the next round among those who are present, and adds it. */
export async function addRound(
  tournament: ClassTournament,
  present: readonly string[],
): Promise<Draw & { id: string }> {
  const draw = await mainLane.run('nextRound', [tournament, present]);
  const index = tournament.rounds.length;
  // Two teachers who pair the same round alike thus make one record, which gets the results of both.
  const round = { id: digest(JSON.stringify([tournament.id, index, draw])), ...draw };
  void dispatch({ kind: 'add-round', ...round, tournament: tournament.id, index });
  return round;
}
