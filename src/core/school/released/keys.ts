import { bareMoves, type Entry } from '../../sets/entry';
import { digest, fingerprint } from '../../tasks/random';
import type { Assignment, RecordOf, Sitting } from '../records';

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

const places = new WeakMap<Assignment, [string, number][]>();

function placesIn(assignment: Assignment): [string, number][] {
  const { entries } = assignment;
  if (!places.has(assignment)) {
    const set = fingerprintOfSet(entries);
    const keys = entries.flatMap((entry, i) =>
      [...new Set([`${set} ${i}`, ...releasedKeys(entry)])].map((key): [string, number] => [
        key,
        i,
      ]),
    );
    places.set(assignment, keys);
  }
  return places.get(assignment)!;
}

const grouped = new WeakMap<RecordOf<'unplaced'>, Map<string, RecordOf<'unplaced'>['tries']>>();

/** The tries that are at an assignment's positions, as a sitting from before all others. */
export function placedSitting(record: RecordOf<'unplaced'>, assignment: Assignment): Sitting {
  if (!grouped.has(record)) {
    const byKey = new Map<string, RecordOf<'unplaced'>['tries']>();
    for (const own of record.tries) byKey.set(own[0], [...(byKey.get(own[0]) ?? []), own]);
    grouped.set(record, byKey);
  }
  const attempts = placesIn(assignment).flatMap(([key, position]) =>
    (grouped.get(record)!.get(key) ?? []).map(([, step, outcome]) => ({ position, step, outcome })),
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
