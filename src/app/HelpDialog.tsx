import type { JSX } from 'react';
import { useT } from '../i18n/language';
import { download } from '../sharing/download';
import { notify } from '../state/messages/notices';
import { changeSettings, COORDINATES, useSettings } from '../state/storage/settings';
import { Button } from '../ui/controls/Button';
import { Dialog } from '../ui/controls/Dialog';
import { Checkbox, Select } from '../ui/controls/fields';
import { DevicePupils } from './DevicePupils';
import { KeptTables } from './KeptTables';
import { KeyList } from './KeyList';
import { SINGLE_FILE } from './offline';

/** Fetched, not linked, so that a failure can be told. */
async function saveSingleFile(path: string): Promise<void> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(response.statusText);
  download(await response.blob(), 'dama', 'html');
}

export default function HelpDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useT();
  const { coordinates, hasSound } = useSettings();
  const file = SINGLE_FILE;
  return (
    <Dialog title={t('help.title')} onClose={onClose}>
      <Select
        labelled
        label={t('help.coordinates')}
        value={coordinates}
        options={COORDINATES.map((id) => [id, t(`help.coordinates.${id}`)])}
        onChange={(chosen) => changeSettings({ coordinates: chosen })}
      />
      <Checkbox
        label={t('help.sound')}
        checked={hasSound}
        onChange={(isOn) => changeSettings({ hasSound: isOn })}
      />
      {file && (
        <section className="stack">
          <h3>{t('help.offline')}</h3>
          <p className="muted">
            {t('serviceWorker' in navigator ? 'help.offlineText' : 'help.notOffline')}
          </p>
          <div className="row">
            <Button
              onClick={() =>
                void saveSingleFile(file).catch(() => notify({ text: t('failure.load') }))
              }
            >
              {t('help.download')}
            </Button>
          </div>
        </section>
      )}
      <DevicePupils />
      <KeptTables />
      <section className="stack">
        <h3>{t('help.keys')}</h3>
        <KeyList />
      </section>
    </Dialog>
  );
}
