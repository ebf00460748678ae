import { openDB, type IDBPDatabase } from 'idb';

export const STORES = ['sets', 'bin', 'results', 'classes'] as const;
export type StoreName = (typeof STORES)[number];
/** The files behind the table of marks, which are no part of the shelf. */
export const MARKING = 'marking';

/** The marks of each table of results. They can always be made again. */
export const JUDGED = 'judged';

/** A new store needs a new version. Version 1 had the sets alone. */
const VERSION = 5;

let connection: Promise<IDBPDatabase> | undefined;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

const connect = (version: number | undefined): Promise<IDBPDatabase> =>
  openDB('dama', version, {
    upgrade(database) {
      for (const store of [...STORES, MARKING, JUDGED])
        if (!database.objectStoreNames.contains(store))
          database.createObjectStore(store, { keyPath: 'id' });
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
