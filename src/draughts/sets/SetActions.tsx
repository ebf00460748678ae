import { useState, type JSX, type ReactNode } from 'react';
import { makeHash, type Query } from '../../core/notation/link';
import type { PositionSet } from '../../core/sets/entry';
import { isEntry, type SetItem } from '../../core/sets/exhibit';
import { useT } from '../../i18n/language';
import { ShareSetDialog } from './ShareSetDialog';
import { Button, LinkButton } from '../../ui/controls/Button';
import { CheckSetDialog, type CheckSetProps } from './CheckSetDialog';
import { SolveLink } from './SolveLink';

/** What can be done with any set. `query` is how an address names it. */
export function SetActions({
  set,
  query,
  children,
}: {
  set: PositionSet<SetItem>;
  query: Query;
  children?: ReactNode;
}): JSX.Element {
  const t = useT();
  const [isSharing, setSharing] = useState(false);
  const [checked, check] = useState<Pick<CheckSetProps, 'entries' | 'numbers'>>();
  const hasPositions = set.entries.some(isEntry);
  return (
    <div className="row">
      {hasPositions && <SolveLink set={set} query={query} />}
      <LinkButton primary={!hasPositions} href={makeHash('present', query)}>
        {t('action.present')}
      </LinkButton>
      {hasPositions && (
        <LinkButton href={makeHash('worksheet', query)}>{t('screen.worksheet')}</LinkButton>
      )}
      <Button onClick={() => setSharing(true)}>{t('sets.share')}</Button>
      {hasPositions && (
        <Button
          onClick={() =>
            check({
              entries: set.entries.filter(isEntry),
              numbers: set.entries.flatMap((item, i) => (isEntry(item) ? [i + 1] : [])),
            })
          }
        >
          {t('verify.title')}
        </Button>
      )}
      {children}
      {checked && <CheckSetDialog {...checked} onClose={() => check(undefined)} />}
      {isSharing && <ShareSetDialog set={set} onClose={() => setSharing(false)} />}
    </div>
  );
}
