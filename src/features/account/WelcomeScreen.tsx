import { useEffect, useState, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import type { Reason, Replies } from '../../core/sync/api';
import { useT } from '../../i18n/language';
import { useAddress } from '../../state/routing/address';
import { ask, reasonOf } from '../../state/sync/ask';
import { LinkButton } from '../../ui/controls/Button';
import { DenialAlert } from '../../ui/controls/DenialAlert';
import pages from '../../ui/layout/pages.module.css';
import { enter } from './enter';
import { PasswordForm } from './PasswordForm';

function Welcome({ invitation: key }: { invitation: string }): JSX.Element | undefined {
  const t = useT();
  const [found, setFound] = useState<Replies['invitation'] | Reason | undefined>(
    isSecureContext ? undefined : 'insecure',
  );
  useEffect(() => {
    if (isSecureContext)
      ask('invitation', { key }).then(setFound, (error: unknown) => setFound(reasonOf(error)));
  }, [key]);
  return found === undefined ? undefined : (
    <section className={`card stack ${pages.door}`}>
      <h2 className="headline">{t('screen.welcome')}</h2>
      {typeof found === 'string' ? (
        <>
          <DenialAlert reason={found} />
          <LinkButton href={makeHash('sign-in')}>{t('account.signIn')}</LinkButton>
        </>
      ) : (
        <>
          <p>{t(found.isReset ? 'account.reset' : 'account.welcome')}</p>
          <PasswordForm
            name={found.name}
            isNameFixed={found.isReset}
            isNew
            action={t('pupil.start')}
            onSubmit={(name, password) => ask('welcome', { key, name, password }).then(enter)}
          />
        </>
      )}
    </section>
  );
}

/** Where an invitation leads. */
export default function WelcomeScreen(): JSX.Element {
  const key = useAddress(({ params }) => params.get('key') ?? '');
  return <Welcome key={key} invitation={key} />;
}
