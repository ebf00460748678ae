import { diagramOf } from '../../core/board/diagram';
import type { Position } from '../../core/board/position';
import type { ClassTournament } from '../../core/school/classes';
import type { FieldsOf, SchoolClass } from '../../core/school/records';
import { isOpen, type Pairing, type Tournament } from '../../core/school/tournament';
import { lineOf, studyOf } from '../../core/game/study';
import { stateOf } from '../../core/live/games';
import { pupilsAt, takenIn, type PairedGame, type RoomLesson } from '../../core/live/room-lesson';
import { makeFullFen } from '../../core/notation/fen';
import { makeMovetext } from '../../core/pdn/write';
import { startingPosition } from '../../core/rules/layout';
import { sortedBy } from '../../core/tasks/random';
import { addRound } from '../../draughts/classes/rounds';
import { newId } from '../../state/ids';
import { dispatch } from '../../state/school/store';
import { changeLesson, lessonNow, order } from '../../state/live/lesson';
import { useHeard } from './room';

/** The games of a room: how they are paired, and how they reach the class. */

function recordOf(game: PairedGame): FieldsOf<'game'> {
  const { id, at, white, black, rules, size, fen } = game;
  const { history, moves, finish } = stateOf(game);
  const text = makeMovetext({ ...studyOf(diagramOf(history[0]!)), moves: lineOf(moves) });
  return {
    id,
    classId: lessonNow().classId,
    at,
    white,
    black,
    rules,
    size,
    fen,
    moves: text,
    result: finish && (finish.winner ?? 'draw'),
  };
}

function keep(game: PairedGame): void {
  const record = recordOf(game);
  const { round, white, black } = game;
  if (record.moves || record.result) void dispatch({ kind: 'keep-game', game: record });
  if (round && record.result)
    void dispatch({ kind: 'report-result', round, white, black, result: record.result });
}

/** Games that are broken off are kept too, as far as they went. */
export function keepUnfinished(): void {
  for (const game of lessonNow().play?.games ?? []) if (!stateOf(game).finish) keep(game);
}

/** A game that the change ends goes into the class's record. */
export function changeGames(change: (lesson: RoomLesson) => RoomLesson): void {
  const before = lessonNow().play?.games ?? [];
  changeLesson(change);
  for (const [i, game] of (lessonNow().play?.games ?? []).entries())
    if (game !== before[i] && stateOf(game).finish && !(before[i] && stateOf(before[i]).finish))
      keep(game);
}

function begin(from: Position, pairings: readonly Pairing[], round?: PairedGame['round']): void {
  keepUnfinished();
  const start = { at: Date.now(), rules: from.rules, size: from.size, fen: makeFullFen(from) };
  const games = pairings.flatMap(({ white, black }): PairedGame[] =>
    black ? [{ ...start, id: newId(), white, black, paths: [], round }] : [],
  );
  order({ type: 'play', play: { id: newId(), start, games } });
}

/** Two at one tablet play each other on it, so that nobody waits. */
export function pairRoom(start: Position): void {
  const tablets = sortedBy(useHeard.getState().peers, Math.random).map((peer) =>
    sortedBy(pupilsAt(lessonNow(), [peer]), Math.random),
  );
  const players = sortedBy(tablets, ({ length }) => -length).flat();
  begin(
    start,
    players.flatMap((white, i) => (i % 2 === 0 ? { white, black: players[i + 1] } : [])),
  );
}

/** The games of the last round that have no result, and whose players are here. */
export const gamesLeftIn = ({ rounds }: Tournament, players: readonly string[]): Pairing[] =>
  (rounds.at(-1) ?? []).filter(
    (game) => isOpen(game) && players.includes(game.white) && players.includes(game.black!),
  );

/** Plays those, or else pairs a new round. A pupil whose tablet is asleep is still here. */
export async function playRound(own: SchoolClass, tournament: ClassTournament): Promise<void> {
  const players = takenIn(lessonNow());
  const open = gamesLeftIn(tournament, players);
  const { id, pairings } =
    open.length > 0
      ? { id: tournament.roundIds.at(-1), pairings: open }
      : await addRound(tournament, players);
  begin(startingPosition(own.rules), pairings, id);
}
