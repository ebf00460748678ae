import { useState, type JSX } from 'react';
import { useT } from '../i18n/language';
import { useFreshLinks } from '../state/routing/links';
import { Button } from '../ui/controls/Button';
import { CopyField } from './CopyField';
import { QrCode } from './QrCode';
import { teacherOfTab } from '../state/sync/account';
import styles from './LinkShare.module.css';

/** A link and its QR code. `tooLarge` stands in when no code can hold the link. */
export function LinkShare({
  hash,
  tooLarge,
  onUse,
}: {
  hash: string;
  tooLarge?: JSX.Element;
  /** The link was copied, or its code enlarged for a room. */
  onUse?: () => void;
}): JSX.Element {
  const t = useT();
  const [isLarge, setLarge] = useState(false);
  const { linkTo, isReachable } = useFreshLinks();
  const link = linkTo(hash);
  return (
    <div className={styles.linkShare} data-enlarged={isLarge || undefined}>
      <QrCode link={link} fallback={tooLarge ?? <p className="note">{t('share.tooLong')}</p>} />
      <div className="stack">
        <CopyField label={t('share.link')} text={link} onCopy={onUse} />
        {!(isReachable && teacherOfTab) && (
          <p className="muted">{t(isReachable ? 'share.private' : 'share.local')}</p>
        )}
        <Button
          className={`button ${styles.qrZoom}`}
          onClick={() => {
            setLarge(!isLarge);
            onUse?.();
          }}
        >
          {t(isLarge ? 'share.shrink' : 'share.enlarge')}
        </Button>
      </div>
    </div>
  );
}
