import { useEffect, useState, type JSX } from 'react';
import { useT } from '../../i18n/language';
import { useSchool } from '../../state/school/store';
import { updateBackupLog, useBackupLog } from '../../state/storage/backup-log';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Checkbox } from '../../ui/controls/fields';
import { Alert } from '../../ui/controls/messages';
import {
  allowFile,
  canKeepFile,
  chooseFile,
  forgetFile,
  useKeptFile,
  visitFile,
} from './kept-file';

function FileChoice(): JSX.Element {
  const [t, file] = [useT(), useKeptFile()];
  const words = file && t(`backup.file.${file.status}`, { name: file.name });
  return (
    <>
      {file?.status === 'failed' ? (
        <Alert>{words}</Alert>
      ) : (
        <p className="user-text" role="status">
          {words ?? t('backup.file.none')}
        </p>
      )}
      <div className="row wraps">
        {file?.status === 'unasked' && (
          <Button primary onClick={() => void allowFile()}>
            {t('backup.allow')}
          </Button>
        )}
        <Button primary={!file || file.status === 'failed'} onClick={() => void chooseFile()}>
          {t(file ? 'backup.chooseAnother' : 'backup.choose')}
        </Button>
        {file && <Button onClick={() => void forgetFile()}>{t('backup.forget')}</Button>}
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
      {canKeepFile() && <FileChoice />}
      <Checkbox
        label={t(canKeepFile() ? 'backup.downloadsElse' : 'backup.downloads')}
        checked={wantsDownloads}
        onChange={(checked) => updateBackupLog(() => ({ wantsDownloads: checked }))}
      />
    </Dialog>
  );
}

/** It says so when the chosen file is no longer kept current. */
export function BackupButton(): JSX.Element | false {
  const [t, file] = [useT(), useKeptFile()];
  const isEmpty = useSchool(({ size }) => size === 0);
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => void visitFile(false), [isOpen]);
  return (
    !isEmpty && (
      <>
        <Button onClick={() => setIsOpen(true)}>
          {t(file && file.status !== 'kept' ? 'backup.stopped' : 'backup.title')}
        </Button>
        {isOpen && <BackupDialog onClose={() => setIsOpen(false)} />}
      </>
    )
  );
}
