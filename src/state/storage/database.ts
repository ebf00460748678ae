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
/** How far this copy has read the server's record: the teacher's, or each pupil's. */
export const CURSORS = 'cursors';

/** A new store needs a new version. */
const VERSION = 7;

const connections = new Map<string, Promise<IDBPDatabase>>();

function disconnect(name: string): void {
  connections
    .get(name)
    ?.then((database) => database.close())
    .catch(() => undefined);
  connections.delete(name);
}

const connect = (name: string, version: number | undefined): Promise<IDBPDatabase> =>
  openDB(name, version, {
    upgrade(database) {
      const has = (store: string): boolean => database.objectStoreNames.contains(store);
      if (!has(RECORDS))
        database.createObjectStore(RECORDS, { keyPath: 'key' }).createIndex('serial', 'serial');
      for (const store of [DONE, HANDLES, CURSORS])
        if (!has(store)) database.createObjectStore(store);
      if (!has(VERDICTS)) database.createObjectStore(VERDICTS, { keyPath: 'key' });
      if (!has(MARKING)) database.createObjectStore(MARKING, { keyPath: 'id' });
      if (has('judged')) database.deleteObjectStore('judged');
    },
    blocking: () => disconnect(name),
    terminated: () => disconnect(name),
  });

/** A newer Dama's database opens too, at whatever version it has. */
function open(name: string): Promise<IDBPDatabase> {
  const opening =
    connections.get(name) ??
    connect(name, VERSION).catch((error: unknown) => {
      if (error instanceof DOMException && error.name === 'VersionError')
        return connect(name, undefined);
      throw error;
    });
  connections.set(name, opening);
  return opening;
}

/** The device's own. A teacher who signs in to a server has another, for their copy of its record. */
export const DEVICE = 'dama';

/** Browsers close a background tab's connection without a word, so a failure gets a new one and one more try. */
export async function withDatabase<Value>(
  work: (database: IDBPDatabase) => Promise<Value>,
  name = DEVICE,
): Promise<Value> {
  try {
    return await work(await open(name));
  } catch {
    disconnect(name);
    return work(await open(name));
  }
}
