import { useState, type JSX, type ReactNode } from 'react';
import { makeHash, type Query } from '../core/notation/link';
import type { PositionSet } from '../core/sets/entry';
import { useT } from '../i18n/language';
import { ShareSetDialog } from '../sharing/ShareSetDialog';
import { Button, LinkButton } from '../ui/controls/Button';

/** What can be done with any set. `query` is how an address names it. */
export function SetActions({
  set,
  query,
  children,
}: {
  set: PositionSet;
  query: Query;
  children?: ReactNode;
}): JSX.Element {
  const t = useT();
  const [isSharing, setSharing] = useState(false);
  return (
    <div className="row">
      <LinkButton primary href={makeHash('practice', query)}>
        {t('sets.practise')}
      </LinkButton>
      <LinkButton href={makeHash('present', query)}>{t('action.present')}</LinkButton>
      <LinkButton href={makeHash('worksheet', query)}>{t('screen.worksheet')}</LinkButton>
      <Button onClick={() => setSharing(true)}>{t('sets.share')}</Button>
      {children}
      {isSharing && <ShareSetDialog set={set} onClose={() => setSharing(false)} />}
    </div>
  );
}
