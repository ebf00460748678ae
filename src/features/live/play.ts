import { diagramOf } from '../../core/board/diagram';
import { opponentOf } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import type { ClassTournament } from '../../core/school/classes';
import type { FieldsOf, SchoolClass } from '../../core/school/records';
import { isOpen, type Pairing, type Tournament } from '../../core/school/tournament';
import { lineOf, studyOf } from '../../core/game/study';
import { stateOf } from '../../core/live/games';
import type { PairedGame, RoomLesson } from '../../core/live/room-lesson';
import { makeFullFen } from '../../core/notation/fen';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { makeMovetext } from '../../core/pdn/write';
import { startingPosition } from '../../core/rules/layout';
import { sortedBy } from '../../core/tasks/random';
import { addRound } from '../../draughts/classes/rounds';
import { newId } from '../../state/ids';
import { dispatch } from '../../state/school/store';
import { changeLesson, lessonNow, setLesson } from './lesson';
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
  const { round, white } = game;
  if (record.moves || record.result) void dispatch({ kind: 'keep-game', game: record });
  if (round && record.result)
    void dispatch({ kind: 'set-result', round, white, result: record.result });
}

/** Games that are broken off are kept too, as far as they went. */
export function keepUnfinished(): void {
  for (const game of lessonNow().play?.games ?? []) if (!stateOf(game).finish) keep(game);
}

export function changeGame(id: string, change: (game: PairedGame) => PairedGame): void {
  const find = (): PairedGame | undefined => lessonNow().play?.games.find((game) => game.id === id);
  const before = find();
  if (!before || change(before) === before) return;
  changeLesson(({ play }) => ({
    play: play && {
      ...play,
      games: play.games.map((game) => (game.id === id ? change(game) : game)),
    },
  }));
  const after = find();
  if (after && stateOf(after).finish) keep(after);
}

/** One pupil for each tablet that is connected. */
export const playersIn = ({ seats }: RoomLesson, peers: readonly string[]): string[] =>
  peers.flatMap((peer) => seats[peer]?.[0] ?? []);

function begin(start: Position, pairings: readonly Pairing[], round?: PairedGame['round']): void {
  keepUnfinished();
  const { rules, size } = start;
  const games = pairings.flatMap(({ white, black }): PairedGame[] =>
    black
      ? [
          {
            id: newId(),
            at: Date.now(),
            white,
            black,
            rules,
            size,
            fen: makeFullFen(start),
            paths: [],
            round,
          },
        ]
      : [],
  );
  const hash = makeHash('game', {
    ...diagramQuery(diagramOf(start)),
    dama: opponentOf(start.turn),
    level: 1,
  });
  setLesson({
    mode: 'play',
    isPaused: false,
    trial: undefined,
    play: { id: newId(), hash, games },
  });
}

export function pairRoom(start: Position): void {
  const players = sortedBy(playersIn(lessonNow(), useHeard.getState().peers), Math.random);
  begin(
    start,
    players.flatMap((white, i) => (i % 2 === 0 ? { white, black: players[i + 1] } : [])),
  );
}

/** The games of the last round that have no result, and whose players are here, each at a tablet of their own. */
export function gamesLeftIn(
  { rounds }: Tournament,
  { seats }: RoomLesson,
  peers: readonly string[],
): Pairing[] {
  const free = new Set(peers);
  return (rounds.at(-1) ?? []).filter((game) => {
    const [white, black] = [game.white, game.black!].map((id) =>
      [...free].find((peer) => seats[peer]?.includes(id)),
    );
    return (
      isOpen(game) && white && black && white !== black && free.delete(white) && free.delete(black)
    );
  });
}

/** Plays the games of the last round that have no result, or else pairs a new one among those who are here. */
export async function playRound(own: SchoolClass, tournament: ClassTournament): Promise<void> {
  const players = playersIn(lessonNow(), useHeard.getState().peers);
  const open = gamesLeftIn(tournament, lessonNow(), useHeard.getState().peers);
  const { id, pairings } =
    open.length > 0
      ? { id: tournament.roundIds.at(-1), pairings: open }
      : await addRound(tournament, players);
  begin(startingPosition(own.rules), pairings, id);
}
