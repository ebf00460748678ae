import { useMemo, type JSX } from 'react';
import { makeHash, type Query } from '../core/notation/link';
import { exerciseKey } from '../core/sets/entry';
import { isEntry, type SetItem } from '../core/sets/exhibit';
import { useT } from '../i18n/language';
import { useWork } from '../state/progress';
import { LinkButton } from '../ui/controls/Button';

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
  const { scores } = useWork();
  const keys = useMemo(() => items.filter(isEntry).map(exerciseKey), [items]);
  const solved = keys.filter((key) => scores[key]?.solved).length;
  return (
    <LinkButton primary={primary} href={makeHash('practice', query)}>
      {t(
        solved === 0
          ? 'sets.practise'
          : solved < keys.length
            ? 'action.continue'
            : 'practice.summary',
      )}
    </LinkButton>
  );
}
