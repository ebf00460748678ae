import type { JSX } from 'react';
import { useT } from '../../i18n/language';
import { useWork } from '../../state/progress';
import { changeSettings, useSettings } from '../../state/settings';
import { IconButton } from '../../ui/controls/Button';
import { PupilSlot } from '../../ui/layout/slots';
import '../../ui/layout/layouts/pupil.css';
import styles from './pupil.module.css';

/** Takes the header over: a way out, what is being done and by whom, and the sound. */
export function PupilBar({ title, onLeave }: { title: string; onLeave: () => void }): JSX.Element {
  const t = useT();
  const { name } = useWork();
  const hasSound = useSettings((settings) => settings.hasSound);
  return (
    <PupilSlot.Fill>
      <IconButton icon="close" label={t('pupil.leave')} onClick={onLeave} />
      <div className={styles.pupilTitle}>
        <h2 className="one-line">{title}</h2>
        {name && <small className="muted one-line">{t('pupil.is', { name })}</small>}
      </div>
      <IconButton
        icon={hasSound ? 'sound' : 'silence'}
        label={t('help.sound')}
        aria-pressed={hasSound}
        onClick={() => changeSettings({ hasSound: !hasSound })}
      />
    </PupilSlot.Fill>
  );
}
