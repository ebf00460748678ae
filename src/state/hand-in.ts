import { nameKey } from '../core/class/names';
import { MOST_POSITIONS, REGISTER_VERSION, slimEntry, type Register } from '../core/class/register';
import type { Step } from '../core/class/steps';
import { exerciseKey, type Entry } from '../core/sets/entry';
import type { Work } from './progress';
import type { LinkedSet } from './routing/use-linked-set';

/** The work of a pupil or a pair on a set. Of one that is too large to go whole, the positions that were tried go. */
export function handInOf({ name, entries, source }: LinkedSet, works: readonly Work[]): Register {
  const stepsAt = (work: Work, entry: Entry): readonly Step[] =>
    work.scores[exerciseKey(entry)]?.steps ?? [];
  const sent =
    entries.length > MOST_POSITIONS
      ? entries.filter(
          (entry, i) => i === 0 || works.some((work) => stepsAt(work, entry).length > 0),
        )
      : entries;
  return {
    version: REGISTER_VERSION,
    source,
    classId: works[0]!.member?.classId,
    name,
    entries: sent.map(slimEntry),
    pupils: works.map((work) => ({
      id: work.member ? `${work.member.id}.${work.id}` : (work.id ?? `@${nameKey(work.name)}`),
      pupil: work.member?.id,
      name: work.name,
      at: Date.now(),
      steps: sent.map((entry) => stepsAt(work, entry)),
    })),
    roll: '',
  };
}
