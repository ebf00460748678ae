import { bareMoves, type Entry } from '../../sets/entry';
import { digest, fingerprint } from '../../tasks/random';
import type { Assignment, RecordOf, Sitting } from '../records';
import { placesIn, type Place } from '../places';

/** Released versions named a position by a key, and kept no assignment on a pupil's device. */

const keyOf = ({ rules, size, fen, goal = '' }: Entry, moves: string): string =>
  digest([rules, size, fen, goal, moves].join('|'));

/** The key without the marks on the moves, and the older one with them. */
export const releasedKeys = (entry: Entry): [string, string] => [
  keyOf(entry, bareMoves(entry.moves).replace(/[!?]+| \$\d+/g, '')),
  keyOf(entry, bareMoves(entry.moves)),
];

/** Progress of version 1 named a position by this, a space, and its place in the set. */
export const fingerprintOfSet = (entries: readonly Entry[]): string =>
  fingerprint(entries.map(({ rules, size, fen }) => rules + size + fen).join());

/** The same on a tablet and at the teacher's, so that work which comes both ways is one sitting. */
export const sittingIdOf = (sheet: string, assignment: string): string =>
  digest(`${sheet} ${assignment}`);

const keyed = new WeakMap<Assignment, [string, Place][]>();

function keyedPlaces(work: Parameters<typeof placesIn>[0]): [string, Place][] {
  const { assignment } = work;
  if (!keyed.has(assignment)) {
    const set = fingerprintOfSet(assignment.entries);
    const keys = placesIn(work).flatMap((place) => {
      const { entry, position } = place;
      const byIndex = entry === assignment.entries[position] ? [`${set} ${position}`] : [];
      return [...new Set([...byIndex, ...releasedKeys(entry)])].map((key): [string, Place] => [
        key,
        place,
      ]);
    });
    keyed.set(assignment, keys);
  }
  return keyed.get(assignment)!;
}

const grouped = new WeakMap<RecordOf<'unplaced'>, Map<string, RecordOf<'unplaced'>['tries']>>();

/** The tries that are at an assignment's positions, as a sitting from before all others. */
export function placedSitting(
  record: RecordOf<'unplaced'>,
  work: Parameters<typeof placesIn>[0],
): Sitting {
  const { assignment } = work;
  if (!grouped.has(record)) {
    const byKey = new Map<string, RecordOf<'unplaced'>['tries']>();
    for (const own of record.tries) byKey.set(own[0], [...(byKey.get(own[0]) ?? []), own]);
    grouped.set(record, byKey);
  }
  const attempts = keyedPlaces(work).flatMap(([key, { position, carry }]) =>
    (grouped.get(record)!.get(key) ?? []).map(([, step, outcome]) => ({
      position,
      step: carry(step),
      outcome,
    })),
  );
  const id = sittingIdOf(record.id, assignment.id);
  return {
    kind: 'sitting',
    id,
    revision: 0,
    assignment: assignment.id,
    pupil: record.pupil,
    name: record.name,
    device: id,
    startedAt: Number(!record.isSetAside),
    attempts: attempts.map((attempt, number) => ({ ...attempt, number, after: 0 })),
  };
}
