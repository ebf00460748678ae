import * as v from 'valibot';
import { makeHash } from '../notation/link';
import { pack } from '../notation/packing';
import { Refusal } from '../problem';
import { exerciseKey } from '../sets/exercise';
import { HAND_IN_VERSION, parcelOf, parseParcel, type HandIn, type Parcel } from './hand-in';
import type { Assignment, Attempt } from './records';
import { idInClass, shortId } from './school';
import { abridged } from './shorthand';
import { isOfCourse } from './source';

/** A parcel in as few letters as can be, so that a laptop's camera reads its code. */

const SHORT_KEY = 6;

const PackedSchema = v.tuple([
  v.literal(HAND_IN_VERSION),
  v.string(),
  v.tuple([v.string(), v.string(), v.string(), v.number(), v.array(v.string())]),
  v.union([v.string(), v.array(v.unknown())]),
  v.number(),
  v.array(
    // A sitting at a test ends with its take.
    v.tupleWithRest(
      [v.string(), v.string(), v.string(), v.string(), v.number(), v.string(), v.string()],
      v.number(),
    ),
  ),
]);

/** Most attempts are at the position of the one before (`;`), or at the next (`|`). Others say where (`|7:`). */
function packSteps({ entries }: Assignment, attempts: readonly Attempt[]): string {
  return attempts
    .map(({ position, step }, i) => {
      const move = position - (attempts[i - 1]?.position ?? -1);
      const sign = move === 0 ? ';' : move === 1 ? '|' : `|${position}:`;
      return sign + abridged(entries[position]!, step);
    })
    .join('');
}

const packTimes = (attempts: readonly Attempt[]): string =>
  attempts.map(({ after }, i) => (after - (attempts[i - 1]?.after ?? 0)).toString(36)).join('.');

function unpackAttempts(steps: string, times: string): Attempt[] {
  const waits = times.split('.');
  let [position, after] = [-1, 0];
  return [...steps.matchAll(/([;|])(?:(\d+):)?([^;|]*)/g)].map(([, sign, at, step], number) => {
    position = at ? Number(at) : position + Number(sign === '|');
    after += Number.parseInt(waits[number] ?? '', 36);
    return { number, position, step: step!, after };
  });
}

/** Without `isWhole`, the teacher's device must have the positions. */
export function packHandIn(handIn: HandIn, isWhole: boolean): string {
  const { assignment } = handIn;
  const { id, terms, sittings, sentAt = 0 } = parcelOf(handIn);
  const { source = '', classId = '', name, round, pupils = [] } = terms;
  const keys = isOfCourse(source) ? [] : assignment.entries.map(exerciseKey);
  const packed: v.InferInput<typeof PackedSchema> = [
    HAND_IN_VERSION,
    shortId(id),
    [source, classId, name, round, pupils.map(shortId)],
    isWhole ? assignment.entries : keys.map((key) => key.slice(0, SHORT_KEY)).join(' '),
    sentAt,
    sittings.map((own) => [
      own.id,
      own.pupil ?? '',
      own.name,
      own.device,
      own.startedAt,
      packSteps(assignment, own.attempts),
      packTimes(own.attempts),
      ...(own.take === undefined ? [] : [own.take]),
    ]),
  ];
  return pack(packed);
}

export function unpackParcel(packed: unknown): Parcel {
  if (!v.is(PackedSchema, packed)) throw new Refusal('bad-hand-in');
  const [version, id, [source, classId, name, round, pupils], positions, sentAt, sittings] = packed;
  const whole = (own: string): string => (classId ? idInClass(classId, own) : own);
  return parseParcel({
    version,
    id: whole(id),
    terms: {
      source: source || undefined,
      classId: classId || undefined,
      name,
      round,
      pupils: pupils.length > 0 ? pupils.map(whole) : undefined,
    },
    positions: typeof positions === 'string' ? positions.split(' ').filter(Boolean) : positions,
    sentAt: sentAt || undefined,
    sittings: sittings.map(([own, pupil, label, device, startedAt, steps, times, take]) => ({
      id: own,
      pupil: pupil || undefined,
      name: label,
      device,
      startedAt,
      take,
      attempts: unpackAttempts(steps, times),
    })),
  });
}

export const hashOfHandIn = (
  handIn: HandIn,
  isWhole = !isOfCourse(handIn.assignment.source),
): string => makeHash('class', { in: packHandIn(handIn, isWhole) });
