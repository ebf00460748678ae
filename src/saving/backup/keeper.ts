import { translateNow } from '../../i18n/language';
import { download } from '../../sharing/download';
import { notify } from '../../state/messages/notices';
import { useAddress } from '../../state/routing/address';
import { schoolLoaded } from '../../state/school/store';
import { updateBackupLog, useBackupLog } from '../../state/storage/backup-log';
import { markingLoaded } from '../../state/storage/marking';
import { useSettings } from '../../state/storage/settings';
import { BACKUP_EXTENSION, backupTitle, everything } from './everything';
import { visitFile } from './kept-file';
import { isAtDesk, waitForDownload } from './schedule';

/** Changes that come together are written once, and another window's have arrived by then. */
const SETTLING = 2000;

/** A browser may block it without a word, so the changes still count as not exported. */
function downloadBackup(): void {
  updateBackupLog(() => ({ workCameAt: 0, downloadedAt: Date.now() }));
  download(everything(), backupTitle(), BACKUP_EXTENSION);
  notify({ topic: 'backup', text: translateNow()('backup.downloaded') });
}

let timer: ReturnType<typeof setTimeout> | undefined;

function lookAfter(wait: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => void look(), wait);
}

async function look(): Promise<void> {
  const { unexportedSince, hasOpenRoom } = useSettings.getState();
  if (unexportedSince === 0) return;
  await Promise.all([schoolLoaded, markingLoaded, visitFile(true)]);
  const wait = waitForDownload(useBackupLog.getState(), Date.now());
  if (wait === undefined || document.hidden) return;
  if (wait > 0) lookAfter(wait);
  else if (isAtDesk(useAddress.getState().screen, hasOpenRoom)) downloadBackup();
}

/** Keeps the chosen file current. Work that has come in and is not in that file is downloaded. */
export function keepBackups(): void {
  const soon = (): void => lookAfter(SETTLING);
  useBackupLog.subscribe(soon);
  useSettings.subscribe(soon);
  useAddress.subscribe(({ screen }, before) => screen !== before.screen && soon());
  document.addEventListener('visibilitychange', soon);
  soon();
}
