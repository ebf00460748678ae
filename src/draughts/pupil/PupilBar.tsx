import type { JSX, ReactNode } from 'react';
import type { Worker } from '../../core/school/commands/work';
import { useT } from '../../i18n/language';
import { notify } from '../../state/messages/notices';
import { nameOfWorkers, useWorkers } from '../../state/school/work';
import { changeSettings, useSettings } from '../../state/storage/settings';
import { IconButton } from '../../ui/controls/Button';
import { PupilSlot } from '../../ui/layout/slots';
import { useHasVoice } from '../../ui/speech';
import { WorkersPictures } from './PupilPicture';
import '../../ui/layout/layouts/pupil.css';
import styles from './pupil.module.css';

function ReadAloud(): JSX.Element {
  const t = useT();
  const hasVoice = useHasVoice();
  const isOn = useSettings((settings) => settings.readsAloud) && hasVoice;
  const toggle = (): void =>
    hasVoice
      ? changeSettings({ readsAloud: !isOn })
      : notify({ topic: 'voice', text: t('pupil.noVoice') });
  return (
    <IconButton
      icon="speech"
      primary={isOn}
      label={t('pupil.readAloud')}
      aria-pressed={isOn}
      onClick={toggle}
    />
  );
}

interface PupilBarProps {
  readonly title: string;
  /** The home has no way further back. */
  readonly onLeave?: () => void;
  /** Two are at the device, so it does not say who is working. */
  readonly isShared?: boolean;
  /** The one of a pair who is working. */
  readonly worker?: Worker | undefined;
  readonly children?: ReactNode;
}

/** Takes the header over: a way out, what is being done and by whom, and the sound. */
export function PupilBar({
  title,
  onLeave,
  isShared,
  worker,
  children,
}: PupilBarProps): JSX.Element {
  const t = useT();
  const seated = useWorkers();
  const workers = isShared ? [] : worker ? [worker] : seated;
  const name = nameOfWorkers(t, workers);
  const hasSound = useSettings((settings) => settings.hasSound);
  return (
    <PupilSlot.Fill>
      {onLeave && <IconButton icon="close" label={t('pupil.leave')} onClick={onLeave} />}
      <WorkersPictures only={workers} />
      <div className={styles.pupilTitle}>
        <h2 className="one-line">{title}</h2>
        {name && (
          <small className="muted one-line">
            <span className="unseen">{t('pupil.is', { name })}</span>
            <span aria-hidden>{name}</span>
          </small>
        )}
      </div>
      {children}
      <ReadAloud />
      <IconButton
        icon={hasSound ? 'sound' : 'silence'}
        label={t('help.sound')}
        aria-pressed={hasSound}
        onClick={() => changeSettings({ hasSound: !hasSound })}
      />
    </PupilSlot.Fill>
  );
}
