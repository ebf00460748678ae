import { lessonOf, sourceOfSet, testIn } from '../../core/class/source';
import { testOf } from '../../core/lessons/course';
import { courseFor } from '../../core/lessons/course-files';
import { exerciseKey, formerKey, type Entry, type PositionSet } from '../../core/sets/entry';
import { isEntry, type SetItem } from '../../core/sets/exhibit';
import { useShelf } from './store';

/** Which positions this device has, for hand-ins that name theirs by key. */

const byKey = (entries: readonly Entry[]): Map<string, Entry> =>
  new Map(
    entries.flatMap((entry) =>
      [formerKey(entry), exerciseKey(entry)].map((key) => [key, entry] as const),
    ),
  );

/** Those of saved sets come last, since they have their notes. */
export function knownPositions(more: readonly Entry[] = []): Map<string, Entry> {
  const { sets, results } = useShelf.getState();
  return byKey([
    ...more,
    ...[...results, ...sets].flatMap(({ entries }: PositionSet<SetItem>) =>
      entries.filter(isEntry),
    ),
  ]);
}

/** A lesson's or a test's positions, or all that a saved set has had. */
export async function positionsOf(source: string): Promise<Entry[]> {
  const ref = lessonOf(source);
  if (ref) return [...(await courseFor(ref.rules))[ref.lesson - 1]![ref.part]];
  const test = testIn(source);
  if (test) return testOf(await courseFor(test.rules), test.term, test.form);
  const { sets, bin, results } = useShelf.getState();
  const versions = [
    ...sets,
    ...bin.flatMap((binned) => (binned.loss === 'results' ? [] : binned.set)),
  ];
  return [
    ...versions.filter(({ id }) => sourceOfSet(id) === source),
    ...results.filter((own) => own.source === source),
  ].flatMap(({ entries }: PositionSet<SetItem>) => entries.filter(isEntry));
}
