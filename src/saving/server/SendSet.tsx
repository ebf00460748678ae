import { useState, type JSX } from 'react';
import type { SavedSet } from '../../core/school/records';
import type { Colleague } from '../../core/sync/api';
import { useT } from '../../i18n/language';
import { ask } from '../../state/sync/ask';
import { useRequest } from '../../state/sync/use-request';
import { DenialAlert } from '../../ui/controls/DenialAlert';
import { Menu } from '../../ui/controls/fields';
import { useColleagues } from './use-colleagues';

/** A colleague gets a copy of the set, which is theirs to change. */
export default function SendSet({ set }: { set: SavedSet }): JSX.Element | false {
  const t = useT();
  const { others = [] } = useColleagues();
  const [sentTo, setSentTo] = useState<Colleague>();
  const { send, reason } = useRequest();
  async function sendTo(teacher: string): Promise<void> {
    await ask('send-set', { set: set.id, teacher });
    setSentTo(others.find(({ id }) => id === teacher));
  }
  return (
    others.length > 0 && (
      <>
        <div className="row">
          <Menu
            label={t('colleagues.send')}
            options={others.map(({ id, name }) => [id, name])}
            onChange={(id) => send(() => sendTo(id))}
          />
          <span className="muted user-text" aria-live="polite">
            {sentTo && t('colleagues.sent', sentTo)}
          </span>
        </div>
        <DenialAlert reason={reason} />
      </>
    )
  );
}
