import { createServer, type Server } from 'node:http';
import { Worker } from 'node:worker_threads';
import { apiOf } from './api';
import { hasChores } from './chores';
import { filesOf } from './files';
import { isOwnPage } from './origin';
import { Gate, hasTeachers, teacherWith } from './people/teachers';
import { Relay } from './relay/relay';
import type { DataFolder } from './storage/folder';

const HOUR = 3_600_000;
/** Longer than a pupil takes between tries, so that each does not need a new connection. */
const KEEP_ALIVE = 30_000;

/** It gives the way to ask for the chores. They run hourly too, and never twice at once. */
export function scheduleChores(folder: DataFolder): () => void {
  let [isRunning, isWanted] = [false, false];
  function run(): void {
    isWanted = isRunning;
    if (isRunning || !folder.existing()) return;
    isRunning = true;
    new Worker(new URL('chores-thread.js', import.meta.url), { workerData: folder.path })
      .on('error', (error) => console.error('The chores failed.', error))
      .on('exit', () => {
        isRunning = false;
        if (isWanted) run();
      })
      .unref();
  }
  run();
  setInterval(run, HOUR).unref();
  return () => (hasChores(folder.database()) ? run() : undefined);
}

interface Options {
  readonly folder: DataFolder;
  /** The built app. */
  readonly app: string;
  readonly publicUrl: URL | undefined;
  /** Where other devices reach the server, once that is known. */
  readonly address: () => string | undefined;
  readonly onChange: () => void;
}

/** The app's files, the record and the live rooms. Each server that `listener` makes offers them all. */
export function schoolServer({ folder, app, publicUrl, address, onChange }: Options): {
  gate: Gate;
  listener: () => Server;
} {
  const gate = new Gate(folder);
  const api = apiOf({ folder, gate, onChange }, publicUrl);
  const files = filesOf(
    app,
    () => ({ address: address(), hasTeachers: hasTeachers(folder.existing()) }),
    api,
  );
  const { upgrade } = new Relay({
    isOwnPage: (request) => isOwnPage(request, publicUrl),
    hostOf: (key) =>
      hasTeachers(folder.existing()) ? teacherWith(folder.existing(), key)?.id : '',
  });
  // A connection that cannot be accepted, as when too many are open, is an error of the server's.
  const listener = (): Server =>
    createServer({ keepAliveTimeout: KEEP_ALIVE }, files)
      .on('upgrade', upgrade)
      .on('error', () => undefined);
  return { gate, listener };
}
