import * as v from 'valibot';
import { catching, Refusal } from '../../problem';
import type { Entry } from '../../sets/entry';
import { EntrySchema, parseItem } from '../../sets/format';
import { digest } from '../../tasks/random';
import { makeAssignment } from '../assignment';
import { checkSize, type HandIn } from '../hand-in';
import { guestId } from '../names';
import {
  IdSchema,
  MOST_POSITIONS,
  MOST_PUPILS,
  NameSchema,
  type Assignment,
  type Sitting,
} from '../records';
import { idInClass } from '../school';
import { unabridged } from '../shorthand';
import { asOneSided } from '../steps';
import { releasedKeys, sittingIdOf } from './keys';

/** Hand-ins and tables of results of versions 1 and 2, which were one kind of record. */

const SheetSchema = v.object({
  id: v.optional(v.string()),
  name: NameSchema,
  /** Who it is in the class, or else the teacher's name for the row. */
  pupil: v.optional(IdSchema),
  row: v.optional(NameSchema),
  /** When it was last handed in. */
  at: v.pipe(
    v.number(),
    v.minValue(0),
    v.transform((at) => Math.min(at, 1e13)),
  ),
  /** A list for each position. */
  steps: v.array(v.array(v.string())),
  /** The positions of the last hand-in. Without it, those that `steps` has. */
  given: v.optional(v.array(v.number())),
});
export type Sheet = v.InferOutput<typeof SheetSchema>;

const ReleasedSchema = v.object({
  version: v.picklist([1, 2]),
  /** Only a teacher's table has one. */
  id: v.optional(v.string()),
  source: v.optional(IdSchema),
  classId: v.optional(IdSchema),
  name: v.string(),
  entries: v.pipe(v.union([v.array(v.string()), v.array(EntrySchema)]), v.minLength(1)),
  pupils: v.array(SheetSchema),
  /** The names that are expected, one a line. */
  roll: v.string(),
});
export type Released = v.InferOutput<typeof ReleasedSchema>;

export function parseReleased(record: unknown): Released {
  const { success, output } = v.safeParse(ReleasedSchema, record);
  if (!success) throw new Refusal('bad-hand-in');
  const { name, entries, pupils, version } = output;
  if (new Set(pupils.map((sheet) => sheet.pupil ?? guestId(sheet.name))).size > MOST_PUPILS)
    throw new Refusal('too-many-pupils', { text: name, max: MOST_PUPILS });
  if (entries.length > MOST_POSITIONS) throw new Refusal('large-hand-in', { max: MOST_POSITIONS });
  if (catching(() => entries.forEach((own) => typeof own === 'string' || parseItem(own))).problem)
    throw new Refusal('bad-hand-in');
  if (version === 2) return output;
  // Version 1 left the other side's replies out.
  const oneSided = pupils.map((own) => ({
    ...own,
    steps: own.steps.map((list) => list.map(asOneSided)),
  }));
  return { ...output, version: 2, pupils: oneSided };
}

const PackedSchema = v.tuple([
  v.number(),
  v.string(),
  v.string(),
  v.string(),
  v.union([v.string(), v.array(v.unknown())]),
  v.array(v.tuple([v.string(), v.string(), v.string(), v.number(), v.string()])),
]);

export function unpackReleased(packed: unknown): Released {
  if (!v.is(PackedSchema, packed)) throw new Refusal('bad-hand-in');
  const [version, source, classId, name, entries, sheets] = packed;
  return parseReleased({
    version,
    source: source || undefined,
    classId: classId || undefined,
    name,
    entries: typeof entries === 'string' ? entries.split(' ') : entries,
    pupils: sheets.map(([id, pupil, own, seconds, steps]) => ({
      id,
      pupil: pupil || undefined,
      name: own,
      at: 1000 * seconds,
      steps: steps.split('|').map((text) => text.split(';').filter(Boolean)),
    })),
    roll: '',
  });
}

export const assignmentOf = (
  { source, classId, name }: Released,
  entries: readonly Entry[],
): Assignment => ({
  ...makeAssignment({ source, classId, name, round: 0 }, entries),
  countsUnplaced: true,
});

/** Hashed, since the oldest sheets have a name for their id. */
export const sheetId = (id: string | undefined, name: string): string =>
  digest(id ?? guestId(name));

/** A sheet has only the time of its hand-in, so that orders its tries against those of other hand-ins. */
export function sittingOf(sheet: Sheet, steps: Sheet['steps'], assignment: Assignment): Sitting {
  const { classId, entries } = assignment;
  const id = sittingIdOf(sheetId(sheet.id, sheet.name), assignment.id);
  const [name, after] = [sheet.row ?? sheet.name, Math.floor(sheet.at / 1000)];
  return {
    kind: 'sitting',
    id,
    revision: 0,
    assignment: assignment.id,
    pupil: classId && sheet.pupil ? idInClass(classId, sheet.pupil) : guestId(name),
    name,
    device: id,
    startedAt: 1,
    attempts: entries
      .flatMap((entry, position) =>
        (steps[position] ?? []).map((step, i) => ({
          number: 1000 * after + i,
          position,
          step: unabridged(entry, step),
          after,
        })),
      )
      .sort((a, b) => a.number - b.number),
  };
}

/** Four letters may begin the keys of two positions. The second such key then means the second position. */
function positionsNamed({ entries, name, pupils }: Released, known: readonly Entry[]): Entry[] {
  const keyed = entries.some((own) => typeof own === 'string')
    ? known.map((entry) => [releasedKeys(entry), entry] as const)
    : [];
  const used = new Set<string>();
  return entries.map((own) => {
    if (typeof own !== 'string') return own;
    const fitting = keyed.filter(([keys]) => own && keys.some((key) => key.startsWith(own)));
    const found = fitting.find(([[key]]) => !used.has(key)) ?? fitting[0];
    if (!found) throw new Refusal('foreign-hand-in', { text: name, other: pupils[0]?.name ?? '' });
    used.add(found[0][0]);
    return found[1];
  });
}

export function openReleased(released: Released, known: readonly Entry[]): HandIn {
  const assignment = assignmentOf(released, positionsNamed(released, known));
  const sittings = released.pupils.map((sheet) => sittingOf(sheet, sheet.steps, assignment));
  if (sittings.length === 0) throw new Refusal('bad-hand-in');
  const handIn = { assignment, sittings, sentAt: undefined };
  checkSize(handIn);
  return handIn;
}
