import type { JSX } from 'react';
import { useT } from '../../i18n/language';
import { download } from '../../sharing/download';
import { useSchool, useUnreadableCount } from '../../state/school/store';
import { beginBackup } from '../../state/storage/backup-log';
import { useMarkingTable } from '../../state/storage/marking';
import { Button } from '../../ui/controls/Button';
import { BACKUP_EXTENSION, backupTitle, everything } from './everything';
import { teacherOfTab } from '../../state/sync/account';

function exportAll(): void {
  const confirm = beginBackup();
  download(everything(), backupTitle(), BACKUP_EXTENSION);
  if (!teacherOfTab) confirm();
}

export function ExportAll(): JSX.Element | false {
  const t = useT();
  const counts = [
    useSchool(({ size }) => size),
    useUnreadableCount(),
    useMarkingTable((table) => table?.files.length ?? 0),
  ];
  return counts.some(Boolean) && <Button onClick={exportAll}>{t('sets.exportAll')}</Button>;
}
