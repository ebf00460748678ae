import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';
import { makeHash } from '../core/notation/link';
import { LONGEST_NAME, tidyName } from '../core/school/names';
import { SERVER_LIMITS } from '../core/sync/api';
import { invite as newInvitation, teacherNamed } from '../server/people/teachers';
import { copyTo } from '../server/storage/backups';
import { codeOf, isFull, StorageError } from '../server/storage/database';
import { DataFolder } from '../server/storage/folder';
import { restore as restoreFrom } from '../server/storage/restore';
import { parseCommand, TEXT, UsageError } from './options';
import { complain, print, UNFINISHED } from './output';

/** The commands that look after a server's data. They work while it runs. */

/** Saved sets belong to an address, so the port stays the same from run to run when it can. */
export const USUAL_PORT = 4173;

export const folderAt = (path: string | undefined): DataFolder =>
  new DataFolder(resolve(path || envPaths('dama', { suffix: '' }).data));

export function parsePublicUrl(text: string | undefined): URL | undefined {
  if (text === undefined) return undefined;
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new UsageError(
      `--public-url must be an address such as https://school.example/dama/, not "${text}".`,
    );
  const { origin, pathname } = new URL(text);
  return new URL(pathname.replace(/\/?$/, '/'), origin);
}

export const welcomeLink = (address: string, key: string): string =>
  address + makeHash('welcome', { key });

/** Says in a technician's words why the data could not be read or written. */
export async function withFolder(
  folder: DataFolder,
  work: () => void | Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof StorageError) throw new UsageError(error.message);
    if (isFull(error))
      return complain('The disk is full, or failing. Nothing was changed.', UNFINISHED);
    if (/^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(error)))
      throw new UsageError(
        `${folder.file} is damaged. Give dama restore one of the files in ${folder.backups}.`,
      );
    if (error instanceof Error && /^(E[A-Z]+$|SQLITE_)/.test(codeOf(error)))
      throw new UsageError(error.message);
    throw error;
  }
}

export function invite(args: string[]): Promise<void> {
  const { values } = parseCommand(args, { data: TEXT, for: TEXT, 'public-url': TEXT });
  const [folder, name] = [folderAt(values.data), tidyName(values.for ?? '')];
  const publicUrl = parsePublicUrl(values['public-url']);
  if (name.length > LONGEST_NAME)
    throw new UsageError(`A name has ${LONGEST_NAME} characters at most.`);
  return withFolder(folder, async () => {
    if (!folder.existing())
      await complain(`There was no school in ${folder.path}, so this begins a new one there.`);
    const db = folder.database();
    const teacher = teacherNamed(db, name);
    const key = await db.write(() => newInvitation(db, name, teacher));
    const address = publicUrl?.href ?? folder.address() ?? `http://127.0.0.1:${USUAL_PORT}/`;
    await print(`${welcomeLink(address, key)}\n`);
    const purpose = teacher
      ? `It sets a new password for ${teacher.name}`
      : name
        ? `No teacher is called ${name} yet, so it is for a new one`
        : 'It is for a new teacher';
    await complain(`${purpose}. It works once, within ${SERVER_LIMITS.invitationDays} days.`);
  });
}

export function backup(args: string[]): Promise<void> {
  const { values, operand } = parseCommand(args, { data: TEXT }, 'FILE');
  const [folder, file] = [folderAt(values.data), resolve(operand)];
  if (!existsSync(dirname(file))) throw new UsageError(`There is no folder ${dirname(file)}.`);
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${file} is a folder. Name a file in it.`);
  if (file.startsWith(folder.file))
    throw new UsageError('That is the database itself. Choose another file.');
  return withFolder(folder, async () => {
    const db = folder.existing();
    if (!db)
      throw new UsageError(`There is no school in ${folder.path}. Name its folder with --data.`);
    copyTo(db, file);
    await print(`Saved ${folder.path} as ${file}.\n`);
  });
}

export function restore(args: string[]): Promise<void> {
  const { values, operand: file } = parseCommand(args, { data: TEXT }, 'FILE');
  const folder = folderAt(values.data);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`There is no file ${file}.`);
  return withFolder(folder, async () => {
    const before = await restoreFrom(folder, file);
    await print(`Restored ${file} to ${folder.path}.\n`);
    if (before) await print(`What was there is now in ${before}.\n`);
    if (!existsSync(folder.keyFile))
      await complain(
        `There is no ${folder.keyFile}. If you have the old one, copy it there before you start the server. Without it, old cards work but cannot be printed again.`,
      );
  });
}
