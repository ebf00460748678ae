import * as v from 'valibot';
import { opponentOf, type Colour } from '../board/piece';
import { IdSchema } from '../school/records';
import type { Roster } from '../school/roster';
import { LiveGameSchema, type Activity, type View } from './messages';
import { askOf, QuestionSchema } from './question';

const PairedSchema = v.object({
  ...LiveGameSchema.entries,
  at: v.number(),
  white: IdSchema,
  black: IdSchema,
  /** The round of a tournament that its result goes to. */
  round: v.optional(IdSchema),
});
export type PairedGame = v.InferOutput<typeof PairedSchema>;

export const MODES = ['follow', 'work', 'play'] as const;

/** A live lesson. The teacher's browser keeps it, and every tablet's view follows from it. */
export const RoomLessonSchema = v.object({
  /** Empty while no room is open. */
  secret: v.optional(v.string(), ''),
  openedAt: v.optional(v.number(), 0),
  classId: v.optional(v.string(), ''),
  /** The room has no list, so pupils type their names, and a class is made of those. */
  takesNames: v.optional(v.boolean(), false),
  isLocked: v.optional(v.boolean(), false),
  isPaused: v.optional(v.boolean(), false),
  /** The lesson of the course that is chosen. */
  number: v.optional(v.number(), 1),
  mode: v.optional(v.picklist(MODES), 'follow'),
  /** For each tablet, the one or two pupils at it. */
  seats: v.optional(v.record(v.string(), v.array(IdSchema)), {}),
  /** Names that were freed while their tablet was not connected. It may still hold work of theirs. */
  owed: v.optional(v.record(v.string(), v.array(IdSchema)), {}),
  removed: v.optional(v.array(v.string()), []),
  work: v.optional(v.object({ id: IdSchema, hash: v.string(), name: v.string() })),
  /** Whoever has no game plays Dama at `hash`. */
  play: v.optional(v.object({ id: IdSchema, hash: v.string(), games: v.array(PairedSchema) })),
  /** It goes before the mode. `shown` is the answer that is being played out. */
  trial: v.optional(
    v.object({
      id: IdSchema,
      question: QuestionSchema,
      stage: v.picklist(['trying', 'answers', 'solution']),
      shown: v.optional(v.array(v.number())),
    }),
  ),
  /** The tablet whose board is on the projector. */
  spotlight: v.optional(v.string()),
});
export type RoomLesson = v.InferOutput<typeof RoomLessonSchema>;

export const NO_ROOM = v.parse(RoomLessonSchema, {});

/** The game of those at a tablet, and their side in it. */
export function gameAt(
  { play, seats }: RoomLesson,
  peer: string,
): { game: PairedGame; side: Colour } | undefined {
  const isHere = (pupil: string): boolean => !!seats[peer]?.includes(pupil);
  const game = play?.games.find(({ white, black }) => isHere(white) || isHere(black));
  return game && { game, side: isHere(game.white) ? 'white' : 'black' };
}

function activityFor(lesson: RoomLesson, roster: Roster, peer: string): Activity {
  const { isPaused, trial, mode, work, play } = lesson;
  if (trial)
    return trial.stage === 'trying'
      ? { kind: 'try', id: trial.id, ask: askOf(trial.question) }
      : { kind: 'follow' };
  if (isPaused) return { kind: 'paused' };
  if (mode === 'work' && work) return { kind: 'work', id: work.id, hash: work.hash };
  if (mode !== 'play' || !play) return { kind: 'follow' };
  const own = gameAt(lesson, peer);
  if (!own) return { kind: 'work', id: play.id, hash: play.hash };
  const against =
    roster.pupils.find(({ id }) => id === own.game[opponentOf(own.side)])?.label ?? '';
  return { kind: 'play', game: v.parse(LiveGameSchema, own.game), side: own.side, against };
}

export const showsBoard = ({ trial, mode, isPaused, work, play }: RoomLesson): boolean =>
  trial
    ? trial.stage !== 'trying'
    : !isPaused && !(mode === 'work' ? work : mode === 'play' && play);

const takenIn = ({ seats }: RoomLesson): string[] => Object.values(seats).flat();

export function viewFor(lesson: RoomLesson, roster: Roster, peer: string): View {
  const pupils = (lesson.seats[peer] ?? []).flatMap((id) =>
    roster.pupils.filter((pupil) => pupil.id === id),
  );
  if (pupils.length > 0)
    return {
      kind: 'seated',
      roster: { ...roster, pupils },
      activity: activityFor(lesson, roster, peer),
    };
  if (lesson.isLocked) return { kind: 'locked' };
  return lesson.takesNames
    ? { kind: 'choose', taken: [] }
    : { kind: 'choose', roster, taken: takenIn(lesson) };
}

/** The pupils whose work a tablet may send. */
export const authorsAt = ({ seats, owed }: RoomLesson, peer: string): string[] => [
  ...(seats[peer] ?? []),
  ...(owed[peer] ?? []),
];

/** Whether a tablet may take these names: it has none, and no other has them. */
export const maySit = (lesson: RoomLesson, peer: string, pupils: readonly string[]): boolean =>
  !lesson.isLocked &&
  !lesson.seats[peer] &&
  !lesson.removed.includes(peer) &&
  new Set(pupils).size === pupils.length &&
  !pupils.some((id) => takenIn(lesson).includes(id));
