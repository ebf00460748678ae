import * as v from 'valibot';
import { RULES_IDS } from '../board/rule-sets';
import { catching, Refusal } from '../problem';
import { EntrySchema, ExhibitSchema, parseItem } from '../sets/format';
import { migrate, latestVersion, type Migration } from '../sets/migrate';
import { LONGEST_NAME, tidyName } from './names';
import { OUTCOMES } from './steps';
import { RESULTS, SYSTEMS } from './tournament';
import { MOST_LESSONS } from './source';

/**
 * All that a school stores is a list of these small records. Each has an id, and a revision that
 * grows with every change, so two copies are joined by keeping the later revision of each.
 */

export const MOST_CLASSES = 100;
export const MOST_PUPILS = 500;
export const MOST_POSITIONS = 500;

export const IdSchema = v.pipe(v.string(), v.regex(/^[\w.@-]{1,80}$/));

export const NameSchema = v.pipe(
  v.string(),
  v.transform(tidyName),
  v.nonEmpty(),
  v.maxLength(LONGEST_NAME),
);

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970. The limit leaves room to correct a clock and still have a date. */
export const TimeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(2e15));
const rules = v.picklist(RULES_IDS);
const lessonNumber = v.pipe(count, v.minValue(1), v.maxValue(MOST_LESSONS));

const recordOf = <const Name extends string, const Fields extends v.ObjectEntries>(
  kind: Name,
  fields: Fields,
): v.ObjectSchema<typeof header & { kind: v.LiteralSchema<Name, undefined> } & Fields, undefined> =>
  v.object({ ...header, kind: v.literal(kind), ...fields });

/** A record with `deletedAt` is in the bin, and can still be restored. */
const header = { id: IdSchema, revision: count, deletedAt: v.optional(TimeSchema) };

/** Of a class, a pupil, a note or a tournament, these are joined one by one: a new name in one copy and a nickname in another both hold. */
export const PARTS = [
  'name',
  'rules',
  'labels',
  'nickname',
  'number',
  'card',
  'main',
  'homework',
  'isAbsent',
  'remark',
  'absent',
  'apart',
  'teams',
] as const;

export type Part = (typeof PARTS)[number];

/** The revision that last changed each part. */
const writtenAt = v.optional(v.record(v.picklist(PARTS), count));

/** How pupils appear in links and on their tablets. */
export const LABELS = ['names', 'nicknames', 'pictures'] as const;

export const TAUGHT_AS = ['new', 'revision', 'untaught'] as const;

const DiaryEntrySchema = v.object({
  lesson: lessonNumber,
  at: TimeSchema,
  as: v.picklist(TAUGHT_AS),
  /** What stands in for the teacher's word, if the lesson was not started. */
  by: v.optional(v.picklist(['register', 'giving'])),
  /** When the teacher said so, if it is a correction. `at` is on the lesson's day. */
  correctedAt: v.optional(TimeSchema),
});

export type DiaryEntry = v.InferOutput<typeof DiaryEntrySchema>;

const ClassSchema = recordOf('class', {
  name: v.string(),
  rules,
  labels: v.picklist(LABELS),
  /** Entries are only added, so that two copies can be merged. `diary.ts` reads them. */
  diary: v.optional(v.array(DiaryEntrySchema)),
  writtenAt,
  madeAt: TimeSchema,
});

/** A pupil's id is the class's, a dot, and a few letters. Links carry those letters alone. */
const PupilSchema = recordOf('pupil', {
  classId: IdSchema,
  name: NameSchema,
  /** A given name of several words, as the class list had it. It counts while `name` begins with it. */
  given: v.optional(NameSchema),
  nickname: v.string(),
  /** From 1. It picks the pupil's picture, and stays when others leave. */
  number: count,
  /** Which card is theirs, once the first was replaced. A restored server learns it from the browsers. */
  card: v.optional(count),
  writtenAt,
});

const SavedItemSchema = v.union([
  v.object({ ...EntrySchema.entries, id: v.string() }),
  v.object({ ...ExhibitSchema.entries, id: v.string() }),
]);

const SetSchema = recordOf('set', {
  name: v.string(),
  /** Sets are listed by this, smallest first. */
  order: v.number(),
  entries: v.array(SavedItemSchema),
  /** The pupil whose misses it holds, until the teacher renames it or gives it to others. */
  madeFor: v.optional(IdSchema),
  /** That pupil from then on. The set outlasts them, and their name in it does not. */
  namedFor: v.optional(IdSchema),
});

/** A position that was deleted from a set, or written over. It exists only in the bin. */
const ClippingSchema = recordOf('clipping', {
  set: IdSchema,
  setName: v.string(),
  entry: SavedItemSchema,
  index: count,
  wasReplaced: v.boolean(),
});

/** What makes two pieces of work one assignment, besides their positions. */
export const TermsSchema = v.object({
  name: v.string(),
  source: v.optional(IdSchema),
  classId: v.optional(IdSchema),
  /** Without it, the whole class. */
  pupils: v.optional(v.array(IdSchema)),
  /** How often the same pupils were given the same positions before. */
  round: count,
});

/** A snapshot of positions, which never changes. */
const AssignmentSchema = recordOf('assignment', {
  ...TermsSchema.entries,
  entries: v.pipe(v.array(EntrySchema), v.nonEmpty()),
  /** Missing unless the teacher gave it here. */
  givenAt: v.optional(TimeSchema),
  /** Pupils may have begun it when tablets kept no assignments, so its links let those tries count. */
  countsUnplaced: v.optional(v.boolean()),
  /** The names that are expected, where there is no class. */
  roll: v.optional(v.array(v.string())),
});

/** One try or hint. It is appended to its sitting, and never edited. */
export const AttemptSchema = v.object({
  number: count,
  /** Its index in the assignment. */
  position: count,
  /** Empty where the moves were not kept. */
  step: v.string(),
  /** Seconds since the sitting began. */
  after: v.pipe(count, v.maxValue(2e12)),
  /** What the pupil was told. It stays on their device, since a teacher's marks never rest on it. */
  outcome: v.optional(v.picklist(OUTCOMES)),
});

/** How a sitting reached the teacher. */
const ArrivalSchema = v.object({
  at: TimeSchema,
  /** Added to the device's times, it gives the teacher's. */
  offset: v.pipe(v.number(), v.minValue(-2e15), v.maxValue(2e15)),
  /** The most that the offset can be wrong by. */
  error: count,
});

/** One pupil's stretch of work at one assignment, on one device. A pair has one each. */
const SittingSchema = recordOf('sitting', {
  assignment: IdSchema,
  /** A pupil's id, or a `guestId`. */
  pupil: v.string(),
  /** As the device showed it, or as the teacher renamed a guest. */
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  device: IdSchema,
  /** By the device's clock. It grows from each sitting to the next, even if that clock is set back. */
  startedAt: TimeSchema,
  /** Which go at a test it belongs to. */
  take: v.optional(count),
  attempts: v.array(AttemptSchema),
  /** Missing until it is handed in. */
  arrival: v.optional(ArrivalSchema),
  /** When the teacher said that it is another's work. */
  movedAt: v.optional(TimeSchema),
});

/** Tries that name their position by a key, and belong to no assignment. */
const UnplacedSchema = recordOf('unplaced', {
  pupil: v.string(),
  name: v.string(),
  isSetAside: v.boolean(),
  tries: v.array(v.tuple([v.string(), v.string(), v.picklist(OUTCOMES)])),
});

/** A pupil's Start again, which hides these sittings from them. The teacher still gets every try. */
const RestartSchema = recordOf('restart', {
  pupil: v.string(),
  sittings: v.array(IdSchema),
  isUndone: v.boolean(),
});

const zero = v.optional(v.number(), 0);

/** Where a pupil stands in one lesson's endless puzzles. */
const StreamSchema = v.object({
  level: v.number(),
  /** Counts the puzzles that were set, and seeds the next. */
  turn: zero,
  solved: zero,
  /** New puzzles in a row that were solved at once. */
  run: zero,
  /** The present one has met a wrong try or a hint. */
  hasSlipped: v.optional(v.boolean(), false),
  /** The present one, where it is one that was missed before. */
  again: v.optional(v.string()),
});

/** When a missed exercise comes back. Days count from 1970, and `memory` is what FSRS knows once it has been recalled. */
const ReviewSchema = v.object({
  seen: v.number(),
  due: v.number(),
  memory: v.optional(
    v.object({
      stability: v.pipe(v.number(), v.minValue(0.001)),
      difficulty: v.pipe(v.number(), v.minValue(1)),
    }),
  ),
});

/** One day's five. Each is the row of a miss, or the lesson and level of a new puzzle. */
const DailySchema = v.object({
  day: v.number(),
  tasks: v.array(v.union([v.string(), v.object({ lesson: lessonNumber, level: v.number() })])),
  done: count,
  hasSlipped: v.boolean(),
});

export const TrailSchema = v.object({
  /** The lesson that was worked on last; 0 for none. */
  lesson: zero,
  /** The lessons whose story was read to its end. */
  stories: v.optional(v.array(v.number()), []),
  /** Exercises to bring back, oldest first, as the rows of the course's files. */
  missed: v.optional(v.array(v.string()), []),
  /** By row. */
  reviews: v.optional(v.record(v.string(), ReviewSchema), {}),
  daily: v.optional(DailySchema),
  /** On how many days all five were done. They need not follow each other. */
  days: zero,
  /** The lessons whose sticker was won, and the opponents who were beaten. */
  stickers: v.optional(v.array(v.number()), []),
  beaten: v.optional(v.array(v.string()), []),
  /** By lesson. */
  streams: v.optional(v.record(v.string(), StreamSchema), {}),
  /** By term, the best result of a test whose tries were not kept. */
  tests: v.optional(v.record(v.string(), v.object({ best: zero, at: zero })), {}),
  /** The name that was typed on a certificate. */
  signature: v.optional(v.string(), ''),
});

/** A pupil's place in the lessons of one rule set. */
const TrailRecordSchema = recordOf('trail', {
  pupil: v.string(),
  name: v.string(),
  rules,
  trail: TrailSchema,
});

export const LONGEST_REMARK = 600;

const PaperMarkSchema = v.object({
  solved: count,
  asked: count,
  /** It has differed from its column's total, so it no longer follows that. */
  hasOwnTotal: v.optional(v.boolean()),
});

/** What a teacher has written about a pupil in one column of the grid. It has no `pupil`, since that would make it the pupil's own to read. */
const NoteSchema = recordOf('note', {
  classId: IdSchema,
  about: IdSchema,
  /** A lesson's number, an assignment's id, or `year`. */
  column: IdSchema,
  main: v.optional(PaperMarkSchema),
  homework: v.optional(PaperMarkSchema),
  /** From a set, or from a lesson whose day is not known. */
  isAbsent: v.boolean(),
  /** Under `year`: what the register was told, and when. Entries are only added, as in a diary. */
  register: v.optional(
    v.array(v.object({ at: TimeSchema, day: TimeSchema, isAbsent: v.boolean() })),
  ),
  remark: v.pipe(v.string(), v.maxLength(LONGEST_REMARK)),
  writtenAt,
});

const MeetingSchema = v.object({ white: IdSchema, black: v.optional(IdSchema) });

const TournamentSchema = recordOf('tournament', {
  classId: IdSchema,
  name: v.string(),
  system: v.picklist(SYSTEMS),
  absent: v.array(IdSchema),
  apart: v.optional(v.array(v.string())),
  teams: v.optional(
    v.array(v.object({ id: IdSchema, name: v.string(), players: v.array(IdSchema) })),
  ),
  writtenAt,
  madeAt: TimeSchema,
});

const DrawSchema = v.object({
  pairings: v.array(
    v.object({
      ...MeetingSchema.entries,
      match: v.optional(count),
      isFirstWhite: v.optional(v.boolean()),
    }),
  ),
  matches: v.optional(v.array(MeetingSchema)),
});

const RoundSchema = recordOf('round', {
  classId: IdSchema,
  tournament: IdSchema,
  index: count,
  ...DrawSchema.entries,
  /** Its teams' pairings before each change, since a colleague may have entered results under those. */
  earlier: v.optional(v.array(DrawSchema)),
  pairedAt: v.optional(TimeSchema),
  /** It then counts only if a colleague, who did not know of that, has entered a result. */
  isTakenBack: v.optional(v.boolean()),
});

/** Of one pairing. It stands apart from its round, so that two teachers can enter results at once. */
const ResultSchema = recordOf('result', {
  classId: IdSchema,
  tournament: IdSchema,
  /** A colleague may have changed the pairings meanwhile. Without them, its id names White. */
  white: v.optional(IdSchema),
  black: v.optional(IdSchema),
  result: v.optional(v.picklist(RESULTS)),
});

/** One that was played in a live lesson, or entered from a score sheet. */
const GameSchema = recordOf('game', {
  classId: IdSchema,
  at: TimeSchema,
  white: IdSchema,
  black: IdSchema,
  result: v.optional(v.picklist(RESULTS)),
  rules,
  size: v.number(),
  fen: v.string(),
  moves: v.string(),
  /** From a score sheet. `guest` names the player who is not of the class. */
  sheet: v.optional(v.object({ guest: v.string(), event: v.string(), date: v.string() })),
});

const SCHEMAS = [
  ClassSchema,
  PupilSchema,
  SetSchema,
  ClippingSchema,
  AssignmentSchema,
  SittingSchema,
  UnplacedSchema,
  RestartSchema,
  TrailRecordSchema,
  TournamentSchema,
  RoundSchema,
  ResultSchema,
  GameSchema,
  NoteSchema,
] as const;

/** All that is left of an erased record. It keeps an older copy from bringing that record back. */
const TombstoneSchema = recordOf('tombstone', {
  of: v.picklist(SCHEMAS.map(({ entries }) => entries.kind.literal)),
  /** It was erased only because its owner was, and comes back with that owner. */
  isSwept: v.optional(v.boolean()),
});

const RecordSchema = v.variant('kind', [...SCHEMAS, TombstoneSchema]);

export type SchoolRecord = v.InferOutput<typeof RecordSchema>;
export type Kind = SchoolRecord['kind'];
export type RecordOf<Name extends Kind> = Extract<SchoolRecord, { kind: Name }>;
/** What a record holds besides its header. */
export type FieldsOf<Name extends Kind> = Omit<RecordOf<Name>, 'kind' | 'revision' | 'deletedAt'>;

export type SchoolClass = RecordOf<'class'>;
export type Pupil = RecordOf<'pupil'>;
export type SavedSet = RecordOf<'set'>;
export type SavedItem = SavedSet['entries'][number];
export type Assignment = RecordOf<'assignment'>;
export type Note = RecordOf<'note'>;
export type PaperMark = v.InferOutput<typeof PaperMarkSchema>;
export type Terms = v.InferOutput<typeof TermsSchema>;
export type Sitting = RecordOf<'sitting'>;
export type Attempt = v.InferOutput<typeof AttemptSchema>;
export type Arrival = v.InferOutput<typeof ArrivalSchema>;
export type Trail = v.InferOutput<typeof TrailSchema>;
export type Review = v.InferOutput<typeof ReviewSchema>;
export type Daily = v.InferOutput<typeof DailySchema>;
export type Stream = v.InferOutput<typeof StreamSchema>;

const MIGRATIONS: readonly Migration[] = [];

export const RECORD_VERSION = latestVersion(MIGRATIONS);

/** A record as it is stored and exported. */
export const versioned = (record: SchoolRecord): object => ({ ...record, version: RECORD_VERSION });

function positionsIn(record: SchoolRecord): readonly unknown[] {
  if (record.kind === 'clipping') return [record.entry];
  return 'entries' in record ? record.entries : [];
}

/** It refuses a record that is damaged, or from a newer version. */
export function parseRecord(stored: unknown): SchoolRecord {
  const { success, output } = v.safeParse(RecordSchema, migrate(stored, MIGRATIONS));
  if (!success || catching(() => positionsIn(output).forEach(parseItem)).problem)
    throw new Refusal('bad-record');
  return output;
}
