import * as v from 'valibot';
import { opponentOf, type Colour } from '../board/piece';
import { DAMA } from '../school/classes';
import { IdSchema } from '../school/records';
import type { Roster } from '../school/roster';
import { digest } from '../tasks/random';
import { startOf, stateOf } from './games';
import { LiveGameSchema, type Activity, type View } from './messages';
import { askOf } from './question';
import { StageSchema, tabletsIn } from './stage';

const PairedSchema = v.object({
  ...LiveGameSchema.entries,
  at: v.number(),
  white: IdSchema,
  black: IdSchema,
  /** The round of a tournament that its result goes to. */
  round: v.optional(IdSchema),
  /** The tablets that have seen its end, and gone on to their other pupil's game. */
  leftBy: v.optional(v.array(v.string())),
});
export type PairedGame = v.InferOutput<typeof PairedSchema>;

/** The games that were begun together. `start` serves whoever was not paired. */
const PlaySchema = v.object({
  id: IdSchema,
  start: v.pick(PairedSchema, ['at', 'rules', 'size', 'fen']),
  games: v.array(PairedSchema),
});

const places = v.optional(v.record(v.string(), v.array(IdSchema)), {});

/** The part of a lesson that tablets change, with every name and every move. */
export const RoomSchema = v.object({
  /** Empty while no room is open. */
  secret: v.optional(v.string(), ''),
  openedAt: v.optional(v.number(), 0),
  classId: v.optional(v.string(), ''),
  /** The room has no list, so pupils type their names, and a class is made of those. */
  takesNames: v.optional(v.boolean(), false),
  /** For each tablet, the one or two pupils at it. */
  seats: places,
  /** Names that were freed while their tablet was not connected. It may still hold work of theirs. */
  owed: places,
  /** Names that the teacher has freed. They can be taken even in a locked room. */
  freed: v.optional(v.array(IdSchema), []),
  removed: v.optional(v.array(v.string()), []),
  play: v.optional(PlaySchema),
});

/** The part that only the teacher changes. */
export const DirectionSchema = v.object({
  stage: v.optional(StageSchema, { kind: 'follow' }),
  isLocked: v.optional(v.boolean(), false),
  /** The lesson of the course that is taught. */
  number: v.optional(v.number(), 1),
  work: v.optional(v.object({ id: IdSchema, hash: v.string(), name: v.string() })),
});

/** A live lesson. The teacher's browser keeps it, and every tablet's view follows from it. */
export type RoomLesson = v.InferOutput<typeof RoomSchema> & v.InferOutput<typeof DirectionSchema>;

export const NO_ROOM: RoomLesson = { ...v.parse(RoomSchema, {}), ...v.parse(DirectionSchema, {}) };

export interface Table {
  readonly game: PairedGame;
  /** Where both players are at this tablet, it is the side to move. */
  readonly side: Colour;
  readonly isShared: boolean;
  /** The other pupil at the tablet, whose game comes after this one. */
  readonly next: string | undefined;
}

/** Always the same list, so that a game without moves compares as unchanged. */
const NO_PATHS: PairedGame['paths'] = [];

/**
 * Whoever was not paired plays the other at the tablet, if that one was not either, or else Dama. Such
 * a game joins the others with its first move, so that a pupil who never saw it has none to break off.
 */
export function gamesAt({ play, seats }: RoomLesson, peer: string): PairedGame[] {
  if (!play) return [];
  const pupils = seats[peer] ?? [];
  const plays = (pupil: string, { white, black }: PairedGame): boolean =>
    pupil === white || pupil === black;
  const paired = play.games.filter((game) => pupils.some((pupil) => plays(pupil, game)));
  const [first, second = DAMA] = pupils.filter(
    (pupil) => !paired.some((game) => plays(pupil, game)),
  );
  if (!first) return paired;
  const [white, black] = startOf(play.start).turn === 'white' ? [first, second] : [second, first];
  return [
    ...paired,
    { ...play.start, id: digest(`${play.id} ${first}`), white, black, paths: NO_PATHS },
  ];
}

/** Two at one tablet take their games in the order of the pairing, so no two tablets wait for each other. */
export function gameAt(lesson: RoomLesson, peer: string): Table | undefined {
  const isHere = (pupil: string): boolean => !!lesson.seats[peer]?.includes(pupil);
  const own = gamesAt(lesson, peer);
  const [game = own.at(-1), later] = own.filter(({ leftBy }) => !leftBy?.includes(peer));
  if (!game) return undefined;
  const isShared = isHere(game.white) && isHere(game.black);
  return {
    game,
    side: isShared ? stateOf(game).position.turn : isHere(game.white) ? 'white' : 'black',
    isShared,
    next: later && [later.white, later.black].find(isHere),
  };
}

/** The board that tablets are to follow, if any: a question's by its id, or with '' the one that the teacher has open. */
export function followedIn({ stage, work, play }: RoomLesson): string | undefined {
  if (stage.kind === 'question') return stage.step === 'trying' ? undefined : stage.id;
  const { kind } = tabletsIn(stage);
  return kind === 'paused' || (kind === 'work' && work) || (kind === 'play' && play)
    ? undefined
    : '';
}

function activityFor(lesson: RoomLesson, roster: Roster, peer: string): Activity {
  const { stage, work } = lesson;
  const [of, { kind }] = [followedIn(lesson), tabletsIn(stage)];
  if (of !== undefined) return { kind: 'follow', of };
  if (stage.kind === 'question') return { kind: 'try', id: stage.id, ask: askOf(stage.question) };
  if (kind === 'paused') return { kind };
  if (kind === 'work') return { kind, id: work!.id, hash: work!.hash };
  const { game, side, isShared, next } = gameAt(lesson, peer)!;
  const other = game[opponentOf(side)];
  const theirs = Object.keys(lesson.seats).find((own) => lesson.seats[own]!.includes(other));
  const labelOf = (id: string): string => roster.pupils.find((own) => own.id === id)?.label ?? '';
  return {
    kind: 'play',
    game: v.parse(LiveGameSchema, game),
    side,
    name: labelOf(game[side]),
    against: other === DAMA ? undefined : labelOf(other),
    isShared,
    next: next && labelOf(next),
    isQueued: !!theirs && gameAt(lesson, theirs)!.game.id !== game.id,
  };
}

export const takenIn = ({ seats }: RoomLesson): string[] => Object.values(seats).flat();

/** An open room shows the class's names to anyone with its code, so it locks once nobody has come for this long. */
const OPEN_FOR = 10 * 60_000;

export const isDueToLock = (lesson: RoomLesson, sinceLastArrival: number): boolean =>
  !lesson.isLocked &&
  !lesson.takesNames &&
  takenIn(lesson).length > 0 &&
  sinceLastArrival > OPEN_FOR;

export function viewFor(lesson: RoomLesson, roster: Roster, peer: string): View {
  const listOf = (ids: readonly string[]): Roster => ({
    ...roster,
    pupils: ids.flatMap((id) => roster.pupils.filter((pupil) => pupil.id === id)),
  });
  const [own, freed] = [listOf(lesson.seats[peer] ?? []), listOf(lesson.freed)];
  if (own.pupils.length > 0)
    return { kind: 'seated', roster: own, activity: activityFor(lesson, roster, peer) };
  if (lesson.isLocked)
    return freed.pupils.length > 0
      ? { kind: 'choose', roster: freed, taken: [] }
      : { kind: 'locked' };
  return lesson.takesNames
    ? { kind: 'choose', taken: [] }
    : { kind: 'choose', roster, taken: takenIn(lesson) };
}

/** The pupils whose work a tablet may send. */
export const authorsAt = ({ seats, owed }: RoomLesson, peer: string): string[] => [
  ...(seats[peer] ?? []),
  ...(owed[peer] ?? []),
];

/** Everyone at a tablet that is connected. */
export const pupilsAt = ({ seats }: RoomLesson, peers: readonly string[]): string[] =>
  peers.flatMap((peer) => seats[peer] ?? []);
