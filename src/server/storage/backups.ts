import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { SERVER_LIMITS } from '../../core/sync/api';
import { StorageError, type Database } from './database';
import type { DataFolder } from './folder';

const DAY = 86_400_000;

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** A whole copy of one moment, while others write. The file has its name only once it is complete. */
export function copyTo(db: Database, file: string): void {
  const part = `${file}.${process.pid}.part`;
  const descriptor = openSync(part, 'w', 0o600);
  try {
    db.run('VACUUM INTO ?', part);
    fsyncSync(descriptor);
    renameSync(part, file);
  } finally {
    closeSync(descriptor);
    rmSync(part, { force: true });
  }
}

export function datedFile({ backups }: DataFolder, suffix = ''): string {
  mkdirSync(backups, { recursive: true, mode: 0o700 });
  return join(backups, `dama-${dayOf(Date.now())}${suffix}.sqlite`);
}

/** Old ones go even when no new one can be made: families are told how long an erased child stays in them. */
export function keepDatedBackups(folder: DataFolder): void {
  const today = datedFile(folder);
  const oldest = dayOf(Date.now() - (SERVER_LIMITS.backupDays - 1) * DAY);
  for (const name of readdirSync(folder.backups)) {
    const [, day = oldest] = /^dama-(\d{4}-\d\d-\d\d)/.exec(name) ?? [];
    if (day < oldest) rmSync(join(folder.backups, name), { force: true });
  }
  if (existsSync(today)) return;
  const { bavail, bsize } = statfsSync(folder.backups);
  if (bavail * bsize < 2 * statSync(folder.file).size)
    throw new StorageError(`There is no room for today's backup in ${folder.backups}.`);
  copyTo(folder.database(), today);
}
