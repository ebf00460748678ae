import { useState, type JSX } from 'react';
import { useT } from '../i18n/language';
import { HeaderButton } from '../ui/controls/Button';
import { HeaderSlot } from '../ui/layout/slots';
import { lazyPart } from '../ui/controls/lazy-part';
import type { Shareable } from '../sharing/ShareDialog';

const ShareDialog = lazyPart(() => import('../sharing/ShareDialog'));

/** Share and Present, in the header, for whatever is on the board. */
export function BoardActions({
  onPresent,
  ...shared
}: Shareable & { onPresent?: () => void }): JSX.Element {
  const t = useT();
  const [isSharing, setSharing] = useState(false);
  return (
    <HeaderSlot.Fill>
      <HeaderButton icon="share" label={t('action.share')} onClick={() => setSharing(true)} />
      {onPresent && <HeaderButton icon="present" label={t('action.present')} onClick={onPresent} />}
      {isSharing && <ShareDialog {...shared} onClose={() => setSharing(false)} />}
    </HeaderSlot.Fill>
  );
}
