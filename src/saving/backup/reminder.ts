import { makeHash, type ScreenId } from '../../core/notation/link';
import { translateNow } from '../../i18n/language';
import { notify } from '../../state/messages/notices';
import { navigate, useAddress } from '../../state/routing/address';
import { useSettings } from '../../state/storage/settings';

/** Sooner than the seven days after which Safari may clear a site. */
const REMIND_AFTER = 3 * 24 * 3600 * 1000;

/** Pupils who open an exercise on a shared tablet are left in peace. */
const QUIET_SCREENS: readonly ScreenId[] = [
  'practice',
  'present',
  'learn',
  'game',
  'join',
  'live',
  'sets',
];

export function remindToExport(): void {
  const since = useSettings.getState().unexportedSince;
  if (
    since === 0 ||
    Date.now() - since < REMIND_AFTER ||
    QUIET_SCREENS.includes(useAddress.getState().screen)
  )
    return;
  const t = translateNow();
  notify({
    text: t('app.unexported'),
    action: { label: t('screen.sets'), run: () => navigate(makeHash('sets')) },
  });
}
