import type { ClassTournament } from '../../core/school/classes';
import type { Draw } from '../../core/school/tournament';
import { newId } from '../../state/ids';
import { dispatch } from '../../state/school/store';
import { mainLane } from '../../workers/lane';

/** Pairs the next round among those who are present, and adds it. */
export async function addRound(
  tournament: ClassTournament,
  present: readonly string[],
): Promise<Draw & { id: string }> {
  const round = { id: newId(), ...(await mainLane.run('nextRound', [tournament, present])) };
  const index = tournament.rounds.length;
  void dispatch({ kind: 'add-round', ...round, tournament: tournament.id, index });
  return round;
}
