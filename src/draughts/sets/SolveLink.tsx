import { useMemo, type JSX } from 'react';
import { makeHash, type Query } from '../../core/notation/link';
import { isEntry, type SetItem } from '../../core/sets/exhibit';
import { useT } from '../../i18n/language';
import { LinkButton } from '../../ui/controls/Button';
import { useScores } from '../exercise/use-scores';
import { sourceOfSet } from '../../core/school/source';
import type { PositionSet } from '../../core/sets/entry';

/** Opens a set at its first unsolved position. */
export function SolveLink({
  set,
  query,
}: {
  set: PositionSet<SetItem> & { readonly id?: string };
  query: Query;
}): JSX.Element {
  const t = useT();
  const entries = useMemo(() => set.entries.filter(isEntry), [set.entries]);
  const { solved, total } = useScores({
    name: set.name,
    entries,
    source: set.id && sourceOfSet(set.id),
  });
  return (
    <LinkButton primary href={makeHash('practice', query)}>
      {t(solved === 0 ? 'sets.practise' : solved < total ? 'action.continue' : 'practice.summary')}
    </LinkButton>
  );
}
