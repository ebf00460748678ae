import type { SchoolClass } from '../../core/class/school-class';
import type { GameResult, Pairing, Tournament } from '../../core/class/tournament';
import { changeTournament } from '../../state/shelf/classes';
import { mainLane } from '../../workers/lane';

/** Those of a class who are to play the next round. */
export const presentIn = ({ members }: SchoolClass, { absent }: Tournament): string[] =>
  members.map(({ id }) => id).filter((id) => !absent.includes(id));

/** Pairs the next round and adds it, unless another tab or a second press has done so meanwhile. */
export async function addRound(
  classId: string,
  tournament: Tournament,
  present: readonly string[],
): Promise<Pairing[]> {
  const round = await mainLane.run('nextRound', [tournament, present]);
  changeTournament(classId, tournament.id, ({ rounds }) => ({
    rounds: rounds.length === tournament.rounds.length ? [...rounds, round] : rounds,
  }));
  return round;
}

/** A game is known by its round and by who had White. */
export const setResult = (
  classId: string,
  id: string,
  round: number,
  white: string,
  result: GameResult | undefined,
): void =>
  changeTournament(classId, id, ({ rounds }) => ({
    rounds: rounds.map((games, i) =>
      i === round
        ? games.map((game) => (game.white === white ? { ...game, result } : game))
        : games,
    ),
  }));
