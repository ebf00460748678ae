import { makeHash, type ScreenId } from '../core/notation/link';
import { translateNow } from '../i18n/language';
import { navigate, useAddress } from '../state/routing/address';
import { reportFailure } from '../state/messages/failures';
import { notify } from '../state/messages/notices';
import { readLocal } from '../state/storage/local-store';
import { useSettings, type Settings } from '../state/storage/settings';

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

function remindToExport(): void {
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

/** A device on which no teacher has changed anything never loads the keeper. */
export function guardAgainstLoss(): void {
  let keeper: Promise<void> | undefined;
  function keep({ unexportedSince }: Settings): void {
    if (unexportedSince === 0 && readLocal('dama.backup') === undefined) return;
    keeper ??= import('../saving/backup/keeper').then(
      ({ keepBackups }) => keepBackups(),
      () => reportFailure('load'),
    );
  }
  useSettings.subscribe(keep);
  keep(useSettings.getState());
  remindToExport();
}
