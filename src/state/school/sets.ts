import { setsIn } from '../../core/school/commands/sets';
import type { SavedItem, SavedSet } from '../../core/school/records';
import { find } from '../../core/school/school';
import type { PositionSet } from '../../core/sets/entry';
import type { SetItem } from '../../core/sets/exhibit';
import { makeSet } from '../../core/sets/format';
import { newId } from '../ids';
import { dispatch, schoolNow, useSchool } from './store';

export const useSets = (): readonly SavedSet[] => useSchool(setsIn);

/** Whatever else a caller keeps on its entries stays behind. */
export const withIds = (entries: readonly SetItem[]): SavedItem[] =>
  makeSet({ name: '', entries }).entries.map((entry) => ({ ...entry, id: newId() }));

/** A set that is on screen already. `saving` says whether storage took it. */
interface Made {
  readonly set: SavedSet;
  readonly saving: Promise<boolean>;
}

export function createSet({ name, entries }: PositionSet<SetItem>, madeFor?: string): Made {
  const id = newId();
  const saving = dispatch({
    kind: 'add-sets',
    sets: [{ id, name, entries: withIds(entries), madeFor }],
  });
  return { set: find(schoolNow(), 'set', id)!, saving };
}
