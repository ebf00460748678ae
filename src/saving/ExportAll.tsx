import type { JSX } from 'react';
import { makeBackup } from '../core/school/backup';
import { useT } from '../i18n/language';
import { download } from '../sharing/download';
import { useSchool, useStore, useUnreadableCount } from '../state/school/store';
import { useMarkingTable } from '../state/storage/marking';
import { changeSettings } from '../state/storage/settings';
import { Button } from '../ui/controls/Button';

function exportAll(): void {
  const { school, unreadable } = useStore.getState();
  const { files = [], tests } = useMarkingTable.getState() ?? {};
  const marking = files.map(({ name, text }) => ({ name, text, isTests: name === tests }));
  download(makeBackup(school, { ...unreadable, marking }), 'dama-backup', 'dama.json');
  changeSettings({ unexportedSince: 0 });
}

/** All that is stored, in one file that Import takes again. What this version cannot read goes in as it is. */
export function ExportAll(): JSX.Element | false {
  const t = useT();
  const counts = [
    useSchool(({ size }) => size),
    useUnreadableCount(),
    useMarkingTable((table) => table?.files.length ?? 0),
  ];
  return counts.some(Boolean) && <Button onClick={exportAll}>{t('sets.exportAll')}</Button>;
}
