import { useState, type JSX, type ReactNode } from 'react';
import { makeHash, type Query } from '../core/notation/link';
import type { PositionSet } from '../core/sets/entry';
import { isEntry, type SetItem } from '../core/sets/exhibit';
import { useT } from '../i18n/language';
import { ShareSetDialog } from '../sharing/ShareSetDialog';
import { Button, LinkButton } from '../ui/controls/Button';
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
  const hasPositions = set.entries.some(isEntry);
  return (
    <div className="row">
      {hasPositions && <SolveLink primary items={set.entries} query={query} />}
      <LinkButton primary={!hasPositions} href={makeHash('present', query)}>
        {t('action.present')}
      </LinkButton>
      {hasPositions && (
        <LinkButton href={makeHash('worksheet', query)}>{t('screen.worksheet')}</LinkButton>
      )}
      <Button onClick={() => setSharing(true)}>{t('sets.share')}</Button>
      {children}
      {isSharing && <ShareSetDialog set={set} onClose={() => setSharing(false)} />}
    </div>
  );
}
