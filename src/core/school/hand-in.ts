import * as v from 'valibot';
import { catching, Refusal } from '../problem';
import type { Entry } from '../sets/entry';
import { exerciseKey } from '../sets/exercise';
import { EntrySchema, parseItem } from '../sets/format';
import { digest } from '../tasks/random';
import { makeAssignment } from './assignment';
import type { Worker } from './commands/work';
import { guestId } from './names';
import { carriedTo, historyOf, type Work } from './progress';
import {
  AttemptSchema,
  IdSchema,
  MOST_POSITIONS,
  NameSchema,
  TermsSchema,
  TimeSchema,
  type Assignment,
  type Sitting,
} from './records';
import { classIdIn, type School } from './school';
import { unabridged } from './shorthand';

/** A pupil's or a pair's attempts at one assignment, on their way to the teacher. */
export interface HandIn {
  readonly assignment: Assignment;
  readonly sittings: readonly Sitting[];
  /** By the sender's clock. */
  readonly sentAt: number | undefined;
}

export const HAND_IN_VERSION = 3;

/** Of all one pupil's steps. A hundred tries at each of a hundred positions fit. */
const MOST_LETTERS = 200_000;

export function checkSize({ assignment, sittings }: HandIn): void {
  const letters = new Map<string, number>();
  for (const { pupil, attempts } of sittings)
    for (const { step } of attempts)
      letters.set(pupil, (letters.get(pupil) ?? 0) + step.length + 1);
  if (assignment.entries.length > MOST_POSITIONS || Math.max(...letters.values()) > MOST_LETTERS)
    throw new Refusal('large-hand-in', { max: MOST_POSITIONS });
}

/** Of a set that is too large to go whole, the positions that were tried go. */
function narrowed(whole: Assignment, sittings: readonly Sitting[]): Omit<HandIn, 'sentAt'> {
  if (whole.entries.length <= MOST_POSITIONS) return { assignment: whole, sittings };
  const tried = new Set(sittings.flatMap(({ attempts }) => attempts.map((own) => own.position)));
  const assignment = makeAssignment(
    whole,
    whole.entries.filter((_, i) => i === 0 || tried.has(i)),
  );
  return { assignment, sittings: sittings.map((own) => carriedTo({ assignment }, whole, own)) };
}

/** A pupil who has tried nothing still hands in, with an empty sitting, but not beside a partner who worked alone. */
export function handInOf(
  school: School,
  workers: readonly Worker[],
  work: Work,
  device: string,
  sentAt: number | undefined,
): HandIn {
  const { id: assignment } = work.assignment;
  const sittings = workers.flatMap(({ id: pupil, name }): Sitting[] => {
    const made = historyOf(school, pupil, work).all.map((sitting) => ({
      ...sitting,
      name,
      attempts: sitting.attempts.filter(({ step }) => step),
    }));
    const id = digest(`${device} ${pupil} ${assignment}`);
    return made.length > 0
      ? made
      : [
          {
            kind: 'sitting',
            id,
            revision: 0,
            assignment,
            pupil,
            name,
            device,
            startedAt: 0,
            attempts: [],
          },
        ];
  });
  const begun = sittings.filter(({ startedAt }) => startedAt > 0);
  return { ...narrowed(work.assignment, begun.length > 0 ? begun : sittings), sentAt };
}

const ParcelSchema = v.object({
  version: v.literal(HAND_IN_VERSION),
  /** The assignment's. */
  id: IdSchema,
  terms: TermsSchema,
  /** Whole, or the first letters of their keys, or for a lesson none at all. */
  positions: v.union([v.array(v.string()), v.array(EntrySchema)]),
  sentAt: v.optional(TimeSchema),
  sittings: v.pipe(
    v.array(
      v.object({
        id: IdSchema,
        /** Missing for a name that was typed. */
        pupil: v.optional(IdSchema),
        name: NameSchema,
        device: IdSchema,
        startedAt: TimeSchema,
        take: v.optional(v.pipe(TimeSchema, v.safeInteger())),
        attempts: v.array(v.omit(AttemptSchema, ['outcome'])),
      }),
    ),
    v.nonEmpty(),
  ),
});

/** A hand-in as a link, a code or a file holds it. */
export type Parcel = v.InferOutput<typeof ParcelSchema>;

export const parcelOf = ({ assignment, sittings, sentAt }: HandIn): Parcel => ({
  version: HAND_IN_VERSION,
  id: assignment.id,
  terms: v.parse(TermsSchema, assignment),
  positions: assignment.entries,
  sentAt,
  sittings: sittings.map(({ id, pupil, name, device, startedAt, take, attempts }) => ({
    id,
    pupil: classIdIn(pupil) && pupil,
    name,
    device,
    startedAt,
    take,
    attempts: attempts.map(({ number, position, step, after }) => ({
      number,
      position,
      step,
      after,
    })),
  })),
});

export function parseParcel(record: unknown): Parcel {
  const { success, output } = v.safeParse(ParcelSchema, record);
  if (success && output.positions.length > MOST_POSITIONS)
    throw new Refusal('large-hand-in', { max: MOST_POSITIONS });
  const check = (own: Entry | string): unknown => typeof own === 'string' || parseItem(own);
  if (!success || catching(() => output.positions.forEach(check)).problem)
    throw new Refusal('bad-hand-in');
  return output;
}

/** What the teacher's device has that a parcel may be naming. */
export interface Known {
  /** The assignment with the parcel's id. */
  readonly assignment: Assignment | undefined;
  /** Those of its source: a lesson's in their order, or all that a set has had. */
  readonly positions: readonly Entry[];
}

/** The id proves that these are the very positions which the pupil had. */
function assignmentIn({ id, terms, positions, sittings }: Parcel, known: Known): Assignment {
  if (known.assignment) return known.assignment;
  const find = (key: string): Entry[] =>
    known.positions.filter((entry) => exerciseKey(entry).startsWith(key)).slice(0, 1);
  const entries =
    positions.length > 0
      ? positions.flatMap((own) => (typeof own === 'string' ? find(own) : own))
      : known.positions;
  const assignment = makeAssignment(terms, entries);
  if (assignment.id === id && entries.length > 0) return assignment;
  throw typeof positions[0] === 'object'
    ? new Refusal('bad-hand-in')
    : new Refusal('foreign-hand-in', { text: terms.name, other: sittings[0]!.name });
}

export function openParcel(parcel: Parcel, known: Known): HandIn {
  const assignment = assignmentIn(parcel, known);
  const sittings = parcel.sittings.map((sitting): Sitting => ({
    ...sitting,
    kind: 'sitting',
    revision: 0,
    assignment: assignment.id,
    pupil: sitting.pupil ?? guestId(sitting.name),
    attempts: sitting.attempts.flatMap((attempt) => {
      const entry = assignment.entries[attempt.position];
      return entry ? { ...attempt, step: unabridged(entry, attempt.step) } : [];
    }),
  }));
  const handIn = { assignment, sittings, sentAt: parcel.sentAt };
  checkSize(handIn);
  return handIn;
}
