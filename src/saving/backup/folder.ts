import { create } from 'zustand';
import { newId } from '../../state/ids';
import { countUnreadable, schoolLoaded, useStore } from '../../state/school/store';
import { beginBackup, updateBackupLog, useBackupLog } from '../../state/storage/backup-log';
import { HANDLES, withDatabase } from '../../state/storage/database';
import { markingLoaded } from '../../state/storage/marking';
import { BACKUP_EXTENSION, backupTitle, everything } from './everything';

/**
 * The folder that the teacher has chosen for backups, in a browser that can write to one. Dama names the
 * files, each with its day and a mark of this choice. So a browser that was cleared spoils no older backup.
 */

declare global {
  interface Window {
    showDirectoryPicker?: (options: typeof WRITING) => Promise<FileSystemDirectoryHandle>;
  }
  interface FileSystemDirectoryHandle {
    queryPermission(options: typeof WRITING): Promise<PermissionState>;
    requestPermission(options: typeof WRITING): Promise<PermissionState>;
    keys(): AsyncIterable<string>;
  }
}

const WRITING = { mode: 'readwrite' } as const;
const KEY = 'backup';
const PARTIAL = '-partial';
const MARK_LENGTH = 5;
export const FILES_KEPT = 7;

interface Choice {
  readonly handle: FileSystemDirectoryHandle;
  readonly mark: string;
}

interface Folder {
  readonly name: string;
  /** A browser may ask again on each visit, and only after a press. */
  readonly status: 'kept' | 'unasked' | 'failed';
}

export const useFolder = create<Folder | undefined>(() => undefined);

export const canKeepFolder = (): boolean => window.showDirectoryPicker !== undefined;

/** It is read each time, since another window may have chosen another folder, or none. */
const storedChoice = (): Promise<Choice | undefined> =>
  withDatabase((database) => database.get(HANDLES, KEY)).catch(() => undefined);

const endingOf = ({ mark }: Choice): string => `-${mark}.${BACKUP_EXTENSION}`;

/** The oldest first. */
async function filesOf(choice: Choice): Promise<string[]> {
  const names: string[] = [];
  for await (const name of choice.handle.keys())
    if (name.endsWith(endingOf(choice))) names.push(name);
  return names.sort();
}

/** The browser swaps the whole new file in, so a failure leaves the last one as it was. */
async function write(choice: Choice): Promise<void> {
  await Promise.all([schoolLoaded, markingLoaded]);
  const store = useStore.getState();
  if (store.school.size === 0) return;
  // What could not be read may still be in the whole files, so those are left alone.
  const isWhole = countUnreadable(store) === 0;
  const name = `${backupTitle()}${isWhole ? '' : PARTIAL}${endingOf(choice)}`;
  const [{ changes }, confirm, text] = [useBackupLog.getState(), beginBackup(), everything()];
  const stream = await (await choice.handle.getFileHandle(name, { create: true })).createWritable();
  await stream.write(text);
  await stream.close();
  updateBackupLog(() => ({ written: changes, writtenTo: name }));
  confirm();
  const others = (await filesOf(choice)).filter(
    (other) => other !== name && (isWhole || other.includes(PARTIAL)),
  );
  for (const old of others.slice(0, 1 - FILES_KEPT)) await choice.handle.removeEntry(old);
}

async function statusAfterUpdate(choice: Choice): Promise<Folder['status']> {
  try {
    if ((await choice.handle.queryPermission(WRITING)) !== 'granted') return 'unasked';
    const { changes, written, writtenTo } = useBackupLog.getState();
    if (changes !== written || !(await filesOf(choice)).includes(writtenTo)) await write(choice);
    return 'kept';
  } catch {
    return 'failed';
  }
}

let queue = Promise.resolve();

/** Brings the folder up to date, and finds out how it stands. */
export const updateFolder = (): Promise<void> =>
  (queue = queue.then(async () => {
    const choice = await storedChoice();
    const status = choice && (await statusAfterUpdate(choice));
    useFolder.setState(status && { name: choice.handle.name, status }, true);
  }));

export async function chooseFolder(): Promise<void> {
  // Closing the picker rejects.
  const handle = await window.showDirectoryPicker?.(WRITING).catch(() => undefined);
  if (!handle) return;
  const choice: Choice = { handle, mark: newId(MARK_LENGTH) };
  await withDatabase((database) => database.put(HANDLES, choice, KEY));
  await updateFolder();
}

export async function allowFolder(): Promise<void> {
  await (await storedChoice())?.handle.requestPermission(WRITING);
  await updateFolder();
}

export async function forgetFolder(): Promise<void> {
  await withDatabase((database) => database.delete(HANDLES, KEY));
  await updateFolder();
}
