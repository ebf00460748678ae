import * as v from 'valibot';
import { Refusal } from '../problem';
import type { Entry } from '../sets/entry';
import { exerciseOf } from '../sets/exercise';
import { isExhibit, type SetItem } from '../sets/exhibit';
import { FORMAT_VERSION, parseSet } from '../sets/format';
import { isFields, latestVersion, migrate, type Migration } from '../sets/migrate';
import { unabridged } from './abridge';
import { LONGEST_NAME, nameKey, tidyName } from './names';
import { asOneSided, type Step } from './steps';

const MIGRATIONS: readonly Migration[] = [
  // Version 2 records the replies too.
  (record) => ({
    ...record,
    pupils: Array.isArray(record.pupils)
      ? record.pupils.map((pupil: unknown) =>
          isFields(pupil) ? { ...pupil, steps: asOneSided(pupil.steps) } : pupil,
        )
      : record.pupils,
  }),
];

export const REGISTER_VERSION = latestVersion(MIGRATIONS);
export const MOST_PUPILS = 500;
export const MOST_POSITIONS = 500;
/** Of all one pupil's steps. A hundred tries at each of a hundred positions fit. */
const MOST_LETTERS = 200_000;

/** What one pupil has handed in from one device. */
export interface Sheet {
  /** It stays the same from one hand-in to the next. */
  readonly id: string;
  readonly name: string;
  /** Who it is in the class. */
  readonly pupil?: string | undefined;
  /** The teacher's name for it, where it is no pupil of the class. */
  readonly row?: string | undefined;
  /** When the work was last handed in, by the pupil's clock. */
  readonly at: number;
  /** For each position, what the pupil did. No score is kept, since none is trusted. */
  readonly steps: readonly (readonly Step[])[];
  /** The positions of the last hand-in, by their place. Without it, those that `steps` has. */
  readonly given?: readonly number[] | undefined;
}

/** The results of one assignment. A hand-in is a register with one pupil or a pair. */
export interface Register<Exercise = Entry> {
  readonly version: number;
  /** Only what a teacher keeps has one. */
  readonly id?: string | undefined;
  readonly source?: string | undefined;
  readonly classId?: string | undefined;
  readonly name: string;
  readonly entries: readonly Exercise[];
  readonly pupils: readonly Sheet[];
  /** The list of names that version 1 kept for each set, one a line. */
  readonly roll: string;
}

export interface SavedRegister extends Register {
  readonly id: string;
}

/** To make a small code, it may give its positions by their keys, or by the first letters of those. */
export type Arrival = Register<Entry | string>;

/** What the judge needs of a position, and its title. */
export const slimEntry = (entry: Entry): Entry => ({ ...exerciseOf(entry), title: entry.title });

export const IdSchema = v.pipe(v.string(), v.regex(/^[\w.@-]{1,80}$/));

export const NameSchema = v.pipe(
  v.string(),
  v.transform(tidyName),
  v.nonEmpty(),
  v.maxLength(LONGEST_NAME),
);

const SheetSchema = v.pipe(
  v.object({
    id: v.optional(v.string()),
    name: NameSchema,
    pupil: v.optional(IdSchema),
    row: v.optional(NameSchema),
    at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
    steps: v.array(v.array(v.string())),
    given: v.optional(v.array(v.number())),
  }),
  // Version 1 knew a pupil by name alone.
  v.transform((sheet) => ({ ...sheet, id: sheet.id ?? `@${nameKey(sheet.name)}` })),
);

const RegisterSchema = v.object({
  version: v.number(),
  id: v.optional(v.string()),
  source: v.optional(IdSchema),
  classId: v.optional(IdSchema),
  name: v.string(),
  entries: v.pipe(v.array(v.unknown()), v.nonEmpty()),
  pupils: v.array(SheetSchema),
  roll: v.string(),
});

/** `changed` are the pupils whose steps have not been measured before. */
export function checkLimits({ name, entries, pupils }: Arrival, changed = pupils): void {
  if (new Set(pupils.map((sheet) => sheet.pupil ?? nameKey(sheet.name))).size > MOST_PUPILS)
    throw new Refusal('too-many-pupils', { text: name, max: MOST_PUPILS });
  if (
    entries.length > MOST_POSITIONS ||
    changed.some(({ steps }) => steps.join().length > MOST_LETTERS)
  )
    throw new Refusal('large-hand-in', { max: MOST_POSITIONS });
}

function positionIn(item: SetItem): Entry {
  if (isExhibit(item)) throw new Refusal('bad-hand-in');
  return item;
}

export function parseArrival(record: unknown): Arrival {
  const { success, output } = v.safeParse(RegisterSchema, migrate(record, MIGRATIONS));
  if (!success) throw new Refusal('bad-hand-in');
  const { name, entries } = output;
  const keys = entries.filter((entry) => typeof entry === 'string');
  checkLimits({ ...output, entries: entries.map(() => '') });
  return {
    ...output,
    entries:
      keys.length === entries.length
        ? keys
        : parseSet({ version: FORMAT_VERSION, name, entries }).entries.map(positionIn),
  };
}

/** `find` gives the position on this device that has a key, or whose key begins so. */
export function resolved(arrival: Arrival, find: (key: string) => Entry | undefined): Register {
  const entries = arrival.entries.map((own) => {
    const entry = typeof own === 'string' ? find(own) : own;
    if (!entry)
      throw new Refusal('foreign-hand-in', {
        text: arrival.name,
        other: arrival.pupils[0]?.name ?? '',
      });
    return slimEntry(entry);
  });
  const pupils = arrival.pupils.map((sheet) => ({
    ...sheet,
    steps: entries
      .slice(0, sheet.steps.length)
      .map((entry, i) => sheet.steps[i]!.map((step) => unabridged(entry, step))),
  }));
  return { ...arrival, entries, pupils };
}
