import { useEffect, useState, type JSX } from 'react';
import { useT } from '../../i18n/language';
import { useSchool } from '../../state/school/store';
import { updateBackupLog, useBackupLog } from '../../state/storage/backup-log';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Checkbox } from '../../ui/controls/fields';
import { Alert } from '../../ui/controls/messages';
import {
  allowFolder,
  canKeepFolder,
  chooseFolder,
  FILES_KEPT,
  forgetFolder,
  useFolder,
  updateFolder,
} from './folder';
import { teacherOfTab } from '../../state/sync/account';

function FolderChoice(): JSX.Element {
  const [t, folder] = [useT(), useFolder()];
  const words =
    folder && t(`backup.folder.${folder.status}`, { name: folder.name, count: FILES_KEPT });
  return (
    <>
      {folder?.status === 'failed' ? (
        <Alert>{words}</Alert>
      ) : (
        <p className="user-text" role="status">
          {words ?? t('backup.folder.none')}
        </p>
      )}
      <div className="row wraps">
        {folder?.status === 'unasked' && (
          <Button primary onClick={() => void allowFolder()}>
            {t('backup.allow')}
          </Button>
        )}
        <Button primary={!folder || folder.status === 'failed'} onClick={() => void chooseFolder()}>
          {t(folder ? 'backup.chooseAnother' : 'backup.choose')}
        </Button>
        {folder && <Button onClick={() => void forgetFolder()}>{t('backup.forget')}</Button>}
      </div>
    </>
  );
}

function BackupDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useT();
  const wantsDownloads = useBackupLog((log) => log.wantsDownloads);
  return (
    <Dialog title={t('backup.title')} onClose={onClose}>
      <p>{t('backup.why')}</p>
      {canKeepFolder() && <FolderChoice />}
      <Checkbox
        label={t(canKeepFolder() ? 'backup.downloadsElse' : 'backup.downloads')}
        checked={wantsDownloads}
        onChange={(checked) => updateBackupLog(() => ({ wantsDownloads: checked }))}
      />
    </Dialog>
  );
}

/** It says so when the chosen folder is no longer kept current. */
export function BackupButton(): JSX.Element | false {
  const [t, folder] = [useT(), useFolder()];
  const isEmpty = useSchool(({ size }) => size === 0);
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => void updateFolder(), [isOpen]);
  return (
    !isEmpty &&
    !teacherOfTab && (
      <>
        <Button onClick={() => setIsOpen(true)}>
          {t(folder && folder.status !== 'kept' ? 'backup.stopped' : 'backup.title')}
        </Button>
        {isOpen && <BackupDialog onClose={() => setIsOpen(false)} />}
      </>
    )
  );
}
