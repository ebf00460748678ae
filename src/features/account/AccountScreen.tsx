import { useState, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import type { Teacher } from '../../core/sync/api';
import { useT } from '../../i18n/language';
import { ExportAll } from '../../saving/backup/ExportAll';
import { Invite } from '../../saving/server/Invite';
import { SyncStatus } from '../../saving/server/SyncStatus';
import { notify } from '../../state/messages/notices';
import { useHasRelay, useHasTeachers } from '../../state/routing/links';
import { useIsSignedOut, teacherOfTab, useAccount } from '../../state/sync/account';
import { ask } from '../../state/sync/ask';
import { syncNow } from '../../state/sync/schedule';
import { beginSession, countUnsent, signOut } from '../../state/sync/teacher';
import { useRequest } from '../../state/sync/use-request';
import { Button, LinkButton } from '../../ui/controls/Button';
import { DenialAlert } from '../../ui/controls/DenialAlert';
import { Dialog } from '../../ui/controls/Dialog';
import { Form } from '../../ui/controls/Form';
import { Confirm } from '../../ui/controls/Confirm';
import pages from '../../ui/layout/pages.module.css';
import { enter } from './enter';
import { PasswordField, PasswordForm } from './PasswordForm';
import styles from './account.module.css';

function SignOut(): JSX.Element {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  const { send, isBusy } = useRequest();
  async function leave(): Promise<void> {
    await syncNow();
    if (countUnsent() > 0) setAsking(true);
    else await signOut();
  }
  return (
    <>
      <Button aria-busy={isBusy} onClick={() => send(leave)}>
        {t('account.signOut')}
      </Button>
      {isAsking && (
        <Confirm
          title={t('account.signOut')}
          yes={t('account.signOutAnyway')}
          onYes={() => send(signOut)}
          onClose={() => setAsking(false)}
        >
          <p>{t('account.unsent')}</p>
        </Confirm>
      )}
    </>
  );
}

function ChangePassword({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useT();
  const [old, setOld] = useState('');
  const [password, setPassword] = useState('');
  const { send, reason } = useRequest();
  async function change(): Promise<void> {
    await beginSession(await ask('password', { old, password }));
    notify({ text: t('account.changed') });
    onClose();
  }
  return (
    <Dialog title={t('account.change')} onClose={onClose}>
      <Form className={`stack ${styles.form}`} onSubmit={() => send(change)}>
        <PasswordField label={t('account.old')} isNew={false} value={old} onChange={setOld} />
        <PasswordField label={t('account.new')} isNew value={password} onChange={setPassword} />
        <DenialAlert reason={reason} />
        <Button primary type="submit">
          {t('action.save')}
        </Button>
      </Form>
    </Dialog>
  );
}

function SignedIn({ teacher }: { teacher: Teacher }): JSX.Element {
  const t = useT();
  const [isChanging, setChanging] = useState(false);
  return (
    <>
      <h2 className="headline user-text">{t('account.as', teacher)}</h2>
      <SyncStatus />
      <div className="row">
        <LinkButton primary href={makeHash('class')}>
          {t('screen.class')}
        </LinkButton>
        <Button onClick={() => setChanging(true)}>{t('account.change')}</Button>
        <SignOut />
      </div>
      <p className="muted">{t('account.shared')}</p>
      <Invite />
      {isChanging && <ChangePassword onClose={() => setChanging(false)} />}
    </>
  );
}

function SignIn(): JSX.Element {
  const t = useT();
  const signIn = (name: string, password: string): Promise<void> =>
    ask('sign-in', { name, password, marks: useAccount.getState().marks }).then(enter);
  return (
    <>
      <h2 className="headline">{t('account.forTeachers')}</h2>
      <PasswordForm
        name={teacherOfTab?.name ?? ''}
        isNew={false}
        action={t('account.signIn')}
        onSubmit={signIn}
      />
      <p className="muted">{t('account.lost')}</p>
      <div className="row">
        {teacherOfTab ? (
          <>
            <ExportAll />
            <SignOut />
          </>
        ) : (
          <LinkButton href={makeHash('card')}>{t('card.have')}</LinkButton>
        )}
      </div>
    </>
  );
}

const GAINS = ['work', 'cards', 'computers', 'backups'] as const;

function NoServer({ hasRelay }: { hasRelay: boolean }): JSX.Element {
  const t = useT();
  return (
    <>
      <h2 className="headline">{t('screen.sign-in')}</h2>
      <p>{t(hasRelay ? 'account.noTeacher' : 'account.noServer')}</p>
      <ul className={styles.gains}>
        {GAINS.map((gain) => (
          <li key={gain}>{t(`account.gain.${gain}`)}</li>
        ))}
      </ul>
      <p>{t(hasRelay ? 'account.firstHow' : 'account.serverHow')}</p>
    </>
  );
}

/** Signing in and out, or what a school's server would add. */
export default function AccountScreen(): JSX.Element | false {
  const [hasRelay, hasTeachers, isSignedOut] = [useHasRelay(), useHasTeachers(), useIsSignedOut()];
  const isKnown = useAccount(({ marks }) => marks.length > 0);
  return (
    (!!teacherOfTab || hasRelay !== undefined) && (
      <section className={`card stack ${pages.door}`}>
        {teacherOfTab && !isSignedOut ? (
          <SignedIn teacher={teacherOfTab} />
        ) : hasTeachers || teacherOfTab || (isKnown && !hasRelay) ? (
          <SignIn />
        ) : (
          <NoServer hasRelay={!!hasRelay} />
        )}
      </section>
    )
  );
}
