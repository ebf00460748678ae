import { chmodSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { takeErasures } from '../record/teachers-uploads';
import { recordIn, type StoredRow } from '../record/rows';
import { copyTo, datedFile } from './backups';
import { codeOf, Database, StorageError } from './database';
import type { DataFolder } from './folder';

/** Goes back to a backup in one transaction, so the server may be running. */

const isDamage = (error: unknown): boolean => /^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(error));

const isSound = (db: Database): boolean =>
  db.all<{ quick_check: string }>('PRAGMA quick_check')[0]?.quick_check === 'ok';

/** It leaves a copy at `file` that has today's schema. */
function prepare(backup: string, file: string): void {
  copyFileSync(backup, file);
  chmodSync(file, 0o600);
  const refusal = new StorageError(`${backup} is not a backup of dama serve, or is damaged.`);
  let copy: Database | undefined;
  try {
    copy = new Database(file);
    if (!isSound(copy) || !copy.get('SELECT 1 FROM teachers')) throw refusal;
  } catch (error) {
    if (error instanceof StorageError && error !== refusal)
      throw new StorageError(`${backup} is from a newer Dama. Upgrade this one.`);
    throw isDamage(error) || codeOf(error) === 'SQLITE_ERROR' ? refusal : error;
  } finally {
    copy?.close();
  }
}

/** What is there now goes to the dated backups, whether or not it can be read. */
function setAside(folder: DataFolder): string | undefined {
  if (!existsSync(folder.file)) return undefined;
  const file = datedFile(folder, `-before-restore-${Date.now()}`);
  try {
    if (isSound(folder.database())) {
      copyTo(folder.database(), file);
      return file;
    }
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  folder.close();
  for (const end of ['', '-wal', '-shm'].filter((own) => existsSync(folder.file + own)))
    renameSync(folder.file + end, file + end);
  return file;
}

const ACCOUNTS = ['teachers', 'sessions', 'invitations', 'members', 'passes'];

/**
 * Within one school, only the record goes back. A changed password, a replaced card and an ended
 * sharing hold, and so does the erasure of a pupil or a class.
 */
function replace(db: Database): void {
  const isSameSchool = !!db.get('SELECT 1 FROM main.school JOIN backup.school USING (id)');
  const erased = db.all<StoredRow>(
    `SELECT * FROM main.records WHERE ? AND (key LIKE 'pupil/%' OR key LIKE 'class/%')
     AND text ->> 'kind' = 'tombstone'`,
    Number(isSameSchool),
  );
  for (const table of ['records', ...(isSameSchool ? [] : ACCOUNTS)])
    db.exec(`DELETE FROM main.${table}; INSERT INTO main.${table} SELECT * FROM backup.${table}`);
  db.exec(`UPDATE main.school SET epoch = hex(randomblob(8)), owes_vacuum = 1,
    id = (SELECT id FROM backup.school), serial = max(serial, (SELECT serial FROM backup.school))`);
  for (const scope of new Set(erased.map((row) => row.scope)))
    takeErasures(db, scope, erased.filter((row) => row.scope === scope).map(recordIn));
}

/** It gives the file that holds what was there before. */
export async function restore(folder: DataFolder, backup: string): Promise<string | undefined> {
  mkdirSync(folder.path, { recursive: true, mode: 0o700 });
  const copy = join(folder.path, `restoring-${process.pid}.sqlite`);
  try {
    prepare(backup, copy);
    const before = setAside(folder);
    const db = folder.database();
    db.run('ATTACH ? AS backup', copy);
    await db.write(() => replace(db)).finally(() => db.exec('DETACH backup'));
    return before;
  } finally {
    for (const end of ['', '-wal', '-shm']) rmSync(copy + end, { force: true });
  }
}
