import { makeBackup } from '../../core/school/backup';
import { useStore } from '../../state/school/store';
import { useMarkingTable } from '../../state/storage/marking';

export const BACKUP_EXTENSION = 'dama.json';

/** It has the local date, so that a new backup is not saved over an older and fuller one. */
export const backupTitle = (): string => `dama-backup-${new Date().toLocaleDateString('sv')}`;

/** All that is stored, as a file that Import takes again. What this version cannot read goes in as it is. */
export function everything(): string {
  const { school, unreadable } = useStore.getState();
  const { files = [], tests } = useMarkingTable.getState() ?? {};
  const marking = files.map((file) => ({ ...file, isTests: file.name === tests }));
  return makeBackup(school, { ...unreadable, marking });
}
