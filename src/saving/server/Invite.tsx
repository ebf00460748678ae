import { useState, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { SERVER_LIMITS } from '../../core/sync/api';
import { useT } from '../../i18n/language';
import { CopyField } from '../../sharing/CopyField';
import { useFreshLinks } from '../../state/routing/links';
import { ask } from '../../state/sync/ask';
import { useRequest } from '../../state/sync/use-request';
import { Button } from '../../ui/controls/Button';
import { DenialAlert } from '../../ui/controls/DenialAlert';

/** Makes a link by which one more teacher joins the server. */
export function Invite(): JSX.Element {
  const t = useT();
  const { linkTo } = useFreshLinks();
  const [key, setKey] = useState<string>();
  const { send, reason } = useRequest();
  const hash = makeHash('welcome', { key });
  // Without HTTPS a password can be chosen only on this computer, so the link names that.
  const isSecure = linkTo(hash).startsWith('https:');
  return (
    <div className="stack">
      <div className="row">
        <Button onClick={() => send(async () => setKey((await ask('invite', {})).key))}>
          {t('account.invite')}
        </Button>
      </div>
      <DenialAlert reason={reason} />
      {key && (
        <>
          <CopyField
            label={t('share.link')}
            text={isSecure ? linkTo(hash) : new URL(hash, location.href).href}
          />
          <p className="muted">
            {t('account.invited', SERVER_LIMITS)} {!isSecure && t('account.invitedHere')}
          </p>
        </>
      )}
    </div>
  );
}
