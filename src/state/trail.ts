import * as v from 'valibot';

const count = v.optional(v.number(), 0);

/** Where a pupil stands in one lesson's endless puzzles. */
const StreamSchema = v.object({
  level: v.number(),
  /** Counts the puzzles that were set, and seeds the next. */
  turn: count,
  solved: count,
  /** The present one has met a wrong try or a hint. */
  hasSlipped: v.optional(v.boolean(), false),
  /** The present one, where it is one that was missed before. */
  again: v.optional(v.string()),
});

export type Stream = v.InferOutput<typeof StreamSchema>;

const TestSchema = v.object({
  /** Counts the fresh starts. */
  round: count,
  /** The most that were right in one round, and when. */
  best: count,
  at: count,
});

export type TestRecord = v.InferOutput<typeof TestSchema>;

export const TrailSchema = v.object({
  /** The lesson that was opened last; 0 for none. */
  lesson: count,
  /** The lessons whose story was read to its end. */
  stories: v.optional(v.array(v.number()), []),
  /** Exercises to bring back, oldest first, as the rows of the course's files. */
  missed: v.optional(v.array(v.string()), []),
  /** By lesson. */
  streams: v.optional(v.record(v.string(), StreamSchema), {}),
  /** By term. */
  tests: v.optional(v.record(v.string(), TestSchema), {}),
});

/** A pupil's way through the lessons of one rule set, beside the scores of their exercises. */
export type Trail = v.InferOutput<typeof TrailSchema>;

export const NO_TRAIL = v.parse(TrailSchema, {});
export const UNTESTED = v.parse(TestSchema, {});
