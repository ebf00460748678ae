import { openDB, type IDBPDatabase } from 'idb';

export const RECORDS = 'records';
/** The ids of the last commands that were stored. */
export const DONE = 'done';
/** The judge's verdicts, by position. They can always be made again. */
export const VERDICTS = 'verdicts';
/** The students' files behind the table of marks. */
export const MARKING = 'marking';
/** Folders that the user has let Dama write to. */
export const HANDLES = 'handles';

/** A new store needs a new version. */
const VERSION = 6;

let connection: Promise<IDBPDatabase> | undefined;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

const connect = (version: number | undefined): Promise<IDBPDatabase> =>
  openDB('dama', version, {
    upgrade(database) {
      const has = (store: string): boolean => database.objectStoreNames.contains(store);
      database.createObjectStore(RECORDS, { keyPath: 'key' }).createIndex('serial', 'serial');
      database.createObjectStore(DONE);
      database.createObjectStore(HANDLES);
      database.createObjectStore(VERDICTS, { keyPath: 'key' });
      if (!has(MARKING)) database.createObjectStore(MARKING, { keyPath: 'id' });
      if (has('judged')) database.deleteObjectStore('judged');
    },
    blocking: disconnect,
    terminated: disconnect,
  });

/** A newer Dama's database opens too, at whatever version it has. */
async function open(): Promise<IDBPDatabase> {
  try {
    return await connect(VERSION);
  } catch (error) {
    if (error instanceof DOMException && error.name === 'VersionError') return connect(undefined);
    throw error;
  }
}

/** Browsers close a background tab's connection without a word, so a failure gets a new one and one more try. */
export async function withDatabase<Value>(
  work: (database: IDBPDatabase) => Promise<Value>,
): Promise<Value> {
  try {
    return await work(await (connection ??= open()));
  } catch {
    disconnect();
    return work(await (connection = open()));
  }
}
