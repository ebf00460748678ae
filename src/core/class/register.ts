import * as v from 'valibot';
import { Refusal } from '../problem';
import { exerciseKey, type Entry } from '../sets/entry';
import { exerciseOf } from '../sets/exercise';
import { isExhibit, type SetItem } from '../sets/exhibit';
import { FORMAT_VERSION, parseSet } from '../sets/format';
import { isFields, latestVersion, migrate, type Migration } from '../sets/migrate';
import { tidyName } from './names';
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
export const LONGEST_NAME = 60;
/** Of all one pupil's steps. A hundred tries at each of a hundred positions fit. */
const MOST_LETTERS = 200_000;

export interface Pupil {
  readonly name: string;
  /** When the work was last handed in, by the pupil's clock. */
  readonly at: number;
  /** For each position, what the pupil did. No score is kept, since none is trusted. */
  readonly steps: readonly (readonly Step[])[];
}

/** The results for one set. A hand-in is a register with one pupil. */
export interface Register<Exercise = Entry> {
  readonly version: number;
  readonly name: string;
  readonly entries: readonly Exercise[];
  readonly pupils: readonly Pupil[];
  /** The teacher's list of names, one a line. */
  readonly roll: string;
}

/** To fit a QR code, it may give its positions by their keys alone. */
export type Arrival = Register<Entry | string>;

/** What the judge needs of a position, and its title. */
export const slimEntry = (entry: Entry): Entry => ({ ...exerciseOf(entry), title: entry.title });

export const withKeysOnly = (register: Register): Arrival => ({
  ...register,
  entries: register.entries.map(exerciseKey),
});

const RegisterSchema = v.object({
  version: v.number(),
  name: v.string(),
  entries: v.pipe(v.array(v.unknown()), v.nonEmpty()),
  pupils: v.array(
    v.object({
      name: v.pipe(v.string(), v.transform(tidyName), v.nonEmpty(), v.maxLength(LONGEST_NAME)),
      at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
      steps: v.array(v.array(v.string())),
    }),
  ),
  roll: v.string(),
});

/** `changed` are the pupils whose steps have not been measured before. */
export function checkLimits({ name, entries, pupils }: Arrival, changed = pupils): void {
  if (pupils.length > MOST_PUPILS)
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

/** `known` are the positions on this device, by key. */
export const resolved = (arrival: Arrival, known: ReadonlyMap<string, Entry>): Register => ({
  ...arrival,
  entries: arrival.entries.map((own) => {
    const entry = typeof own === 'string' ? known.get(own) : own;
    if (!entry)
      throw new Refusal('foreign-hand-in', {
        text: arrival.name,
        other: arrival.pupils[0]?.name ?? '',
      });
    return slimEntry(entry);
  }),
});
