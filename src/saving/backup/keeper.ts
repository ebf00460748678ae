import { translateNow } from '../../i18n/language';
import { download } from '../../sharing/download';
import { notify } from '../../state/messages/notices';
import { useAddress } from '../../state/routing/address';
import { schoolLoaded } from '../../state/school/store';
import { updateBackupLog, useBackupLog } from '../../state/storage/backup-log';
import { markingLoaded } from '../../state/storage/marking';
import { useSettings } from '../../state/storage/settings';
import { BACKUP_EXTENSION, backupTitle, everything } from './everything';
import { allowFolder, updateFolder, useFolder } from './folder';
import { remindToExport } from './reminder';
import { isAtDesk, waitForDownload } from './schedule';
import { teacherOfTab } from '../../state/sync/account';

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

let hasTold = false;

function tellOfStop(): void {
  const [t, folder] = [translateNow(), useFolder.getState()];
  if (hasTold || !folder || folder.status === 'kept') return;
  hasTold = true;
  const allow = { label: t('backup.allow'), run: () => void allowFolder() };
  notify({
    topic: 'folder',
    lasting: true,
    text: t(`backup.folder.${folder.status}`, { name: folder.name }),
    ...(folder.status === 'unasked' && { action: allow }),
  });
}

async function look(): Promise<void> {
  await Promise.all([schoolLoaded, markingLoaded, updateFolder()]);
  const { hasOpenRoom } = useSettings.getState();
  if (document.hidden || !isAtDesk(useAddress.getState().screen, hasOpenRoom)) return;
  const log = useBackupLog.getState();
  if (log.changes !== log.written) tellOfStop();
  const wait = waitForDownload(log, Date.now());
  if (wait === 0) downloadBackup();
  else if (wait) lookAfter(wait);
}

/** Keeps the chosen folder current. Work that has come in and is not in that folder is downloaded. */
export function keepBackups(): void {
  // A school's server makes its own.
  if (teacherOfTab) return;
  const soon = (): void => lookAfter(SETTLING);
  useBackupLog.subscribe(soon);
  useSettings.subscribe(soon);
  useAddress.subscribe(({ screen }, before) => screen !== before.screen && soon());
  document.addEventListener('visibilitychange', soon);
  soon();
  remindToExport();
}
