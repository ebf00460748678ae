import { useMemo, type JSX } from 'react';
import { makeHash, type Query } from '../../core/notation/link';
import { isEntry, type SetItem } from '../../core/sets/exhibit';
import { useT } from '../../i18n/language';
import { LinkButton } from '../../ui/controls/Button';
import { useScores } from '../exercise/use-scores';

/** Opens a set at its first unsolved position. */
export function SolveLink({
  items,
  query,
  primary,
}: {
  items: readonly SetItem[];
  query: Query;
  primary: boolean;
}): JSX.Element {
  const t = useT();
  const { solved, total } = useScores(useMemo(() => items.filter(isEntry), [items]));
  return (
    <LinkButton primary={primary} href={makeHash('practice', query)}>
      {t(solved === 0 ? 'sets.practise' : solved < total ? 'action.continue' : 'practice.summary')}
    </LinkButton>
  );
}
