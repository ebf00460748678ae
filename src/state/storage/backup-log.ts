import * as v from 'valibot';
import { localStore } from './local-store';
import { changeSettings, useSettings } from './settings';

const schema = v.object({
  /** Counts the teacher's changes, so that a backup can tell whether one came while it was written. */
  changes: v.fallback(v.number(), 0),
  /** How many of them the chosen folder has. */
  written: v.fallback(v.number(), 0),
  /** The file there that has them. */
  writtenTo: v.fallback(v.string(), ''),
  /** When work last came in, or 0 if a backup has it all. */
  workCameAt: v.fallback(v.number(), 0),
  downloadedAt: v.fallback(v.number(), 0),
  wantsDownloads: v.fallback(v.boolean(), true),
});

export type BackupLog = v.InferOutput<typeof schema>;

export const { use: useBackupLog, update: updateBackupLog } = localStore('dama.backup', schema);

export function noteChange(isWork: boolean): void {
  updateBackupLog(({ changes }) => ({
    changes: changes + 1,
    ...(isWork && { workCameAt: Date.now() }),
  }));
  if (useSettings.getState().unexportedSince === 0) changeSettings({ unexportedSince: Date.now() });
}

/** Call it as a backup is begun. What it returns says that the backup is safe. */
export function beginBackup(): () => void {
  const { changes } = useBackupLog.getState();
  return () => {
    if (useBackupLog.getState().changes !== changes) return;
    updateBackupLog(() => ({ workCameAt: 0 }));
    changeSettings({ unexportedSince: 0 });
  };
}
