import { useEffect, useState, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { classesIn } from '../../core/school/classes';
import { allLive, type School } from '../../core/school/school';
import { useT } from '../../i18n/language';
import { notify } from '../../state/messages/notices';
import { useHasRelay, useHasTeachers } from '../../state/routing/links';
import { useIsSignedOut, teacherOfTab } from '../../state/sync/account';
import { keptInBrowser, moveToServer } from '../../state/sync/move';
import { useRequest } from '../../state/sync/use-request';
import { Button } from '../../ui/controls/Button';
import { DenialAlert } from '../../ui/controls/DenialAlert';
import { SyncStatus } from './SyncStatus';

/** Offers to move what this browser kept before its teacher signed in. */
export function MoveOffer(): JSX.Element | undefined {
  const t = useT();
  const [kept, setKept] = useState<School>();
  const { send, isBusy, reason } = useRequest();
  useEffect(() => {
    if (teacherOfTab) keptInBrowser().then(setKept, () => undefined);
  }, []);
  if (
    !kept ||
    !(['class', 'set', 'sitting'] as const).some((kind) => allLive(kept, kind).length > 0)
  )
    return undefined;
  async function move(): Promise<void> {
    const left = await moveToServer();
    notify({
      topic: 'move',
      lasting: left.size > 0,
      text: t(left.size > 0 ? 'move.partly' : 'move.done'),
    });
    setKept(left);
  }
  const names = classesIn(kept).map(({ name }) => name);
  return (
    <div className="note stack" data-unprinted>
      <p className="user-text">
        {names.length > 0 ? t('move.classes', { names: names.join(', ') }) : t('move.sets')}
      </p>
      <DenialAlert reason={reason} />
      <div className="row">
        <Button primary aria-busy={isBusy} onClick={() => send(move)}>
          {t(isBusy ? 'sync.sending' : 'move.now')}
        </Button>
      </div>
    </div>
  );
}

function InBrowser(): JSX.Element | false {
  const t = useT();
  const [hasRelay, hasTeachers] = [useHasRelay(), useHasTeachers()];
  return (
    hasRelay !== undefined && (
      <p className="muted" data-needed>
        {t('sync.inBrowser')}{' '}
        <a className="link-button" href={makeHash('sign-in')}>
          {t(hasTeachers ? 'account.signIn' : 'sync.whatServer')}
        </a>
      </p>
    )
  );
}

/** Says where classes and sets are kept. */
export function WhereKept(): JSX.Element {
  const t = useT();
  const isSignedOut = useIsSignedOut();
  if (!teacherOfTab) return <InBrowser />;
  return (
    <>
      <p className="user-text" data-needed>
        <a className="link-button" href={makeHash('sign-in')}>
          {isSignedOut ? t('account.signIn') : t('account.as', teacherOfTab)}
        </a>
      </p>
      <SyncStatus />
    </>
  );
}
