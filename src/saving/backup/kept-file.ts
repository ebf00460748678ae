import { create } from 'zustand';
import { schoolLoaded, useStore } from '../../state/school/store';
import { beginBackup } from '../../state/storage/backup-log';
import { HANDLES, withDatabase } from '../../state/storage/database';
import { markingLoaded } from '../../state/storage/marking';
import { BACKUP_EXTENSION, backupTitle, everything } from './everything';

/** The backup file that the teacher has chosen, in a browser that can write to one. */

declare global {
  interface Window {
    showSaveFilePicker?: (options: { suggestedName: string }) => Promise<FileSystemFileHandle>;
  }
  interface FileSystemHandle {
    queryPermission(options: typeof WRITING): Promise<PermissionState>;
    requestPermission(options: typeof WRITING): Promise<PermissionState>;
  }
}

const WRITING = { mode: 'readwrite' } as const;
const KEY = 'backup';

export interface KeptFile {
  readonly name: string;
  /** A browser may ask again on each visit, and only after a press. */
  readonly status: 'kept' | 'unasked' | 'failed';
}

export const useKeptFile = create<KeptFile | undefined>(() => undefined);

export const canKeepFile = (): boolean => window.showSaveFilePicker !== undefined;

/** It is read each time, since another window may have chosen another file, or none. */
const storedHandle = (): Promise<FileSystemFileHandle | undefined> =>
  withDatabase((database) => database.get(HANDLES, KEY)).catch(() => undefined);

/** The browser swaps the whole new file in, so a failure leaves the last backup as it was. */
async function write(handle: FileSystemFileHandle): Promise<void> {
  await Promise.all([schoolLoaded, markingLoaded]);
  // A window that could not read the record would write an empty one.
  if (useStore.getState().school.size === 0) return;
  const [confirm, text] = [beginBackup(), everything()];
  const stream = await handle.createWritable();
  await stream.write(text);
  await stream.close();
  confirm();
}

async function statusAfter(
  handle: FileSystemFileHandle,
  isWanted: boolean,
): Promise<KeptFile['status']> {
  try {
    if ((await handle.queryPermission(WRITING)) !== 'granted') return 'unasked';
    if (isWanted) await write(handle);
    return 'kept';
  } catch {
    return 'failed';
  }
}

let queue = Promise.resolve();

/** Finds out how the file stands, and brings it up to date if that `isWanted`. */
export const visitFile = (isWanted: boolean): Promise<void> =>
  (queue = queue.then(async () => {
    const handle = await storedHandle();
    const hasFailed = useKeptFile.getState()?.status === 'failed';
    const status = handle && (await statusAfter(handle, isWanted || hasFailed));
    useKeptFile.setState(status && { name: handle.name, status }, true);
  }));

export async function chooseFile(): Promise<void> {
  const suggestedName = `${backupTitle()}.${BACKUP_EXTENSION}`;
  // Closing the picker rejects.
  const handle = await window.showSaveFilePicker?.({ suggestedName }).catch(() => undefined);
  if (!handle) return;
  await withDatabase((database) => database.put(HANDLES, handle, KEY));
  await visitFile(true);
}

export async function allowFile(): Promise<void> {
  await (await storedHandle())?.requestPermission(WRITING);
  await visitFile(true);
}

export async function forgetFile(): Promise<void> {
  await withDatabase((database) => database.delete(HANDLES, KEY));
  await visitFile(false);
}
