import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Codes } from '../../core/endings/code';

export const MOST_KEPT_MEGABYTES = 256;

export interface KeptTable {
  readonly name: string;
  readonly codes: Codes;
  readonly checksum: number;
}

interface Schema extends DBSchema {
  tables: { key: string; value: KeptTable };
  /** One record: the bytes of each table, oldest first. It spares reading them all for their size. */
  sizes: { key: 'all'; value: Map<string, number> };
}

/** Tables are a cache, in a database of their own. Where it fails, they are just built again. */
async function withTables<Value>(
  work: (database: IDBPDatabase<Schema>) => Promise<Value>,
): Promise<Value | undefined> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>('dama-endings', 1, {
      upgrade(created) {
        created.createObjectStore('tables', { keyPath: 'name' });
        created.createObjectStore('sizes');
      },
    });
    return await work(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

const sizesIn = (record: unknown): Map<string, number> =>
  record instanceof Map ? record : new Map();

const megabytesOf = (sizes: ReadonlyMap<string, number>): number =>
  [...sizes.values()].reduce((total, bytes) => total + bytes, 0) / 2 ** 20;

export const keptMegabytes = async (): Promise<number> =>
  megabytesOf(sizesIn(await withTables((database) => database.get('sizes', 'all'))));

/** Those that are there, as they were found: the caller checks them. */
export async function readTables(names: readonly string[]): Promise<Partial<KeptTable>[]> {
  const found = await withTables(async (database) => {
    const sizes = sizesIn(await database.get('sizes', 'all'));
    const { store } = database.transaction('tables');
    return Promise.all(names.filter((name) => sizes.has(name)).map((name) => store.get(name)));
  });
  return found?.filter((table) => table !== undefined) ?? [];
}

/** The oldest make room. */
export const keepTables = (tables: readonly KeptTable[]): Promise<unknown> =>
  withTables(async (database) => {
    const transaction = database.transaction(['tables', 'sizes'], 'readwrite');
    const [store, index] = [transaction.objectStore('tables'), transaction.objectStore('sizes')];
    const write = async (): Promise<unknown> => {
      const sizes = sizesIn(await index.get('all'));
      const writes: Promise<unknown>[] = tables.map((table) => store.put(table));
      for (const { name, codes } of tables) {
        sizes.delete(name);
        sizes.set(name, codes.byteLength);
      }
      let excess = (megabytesOf(sizes) - MOST_KEPT_MEGABYTES) * 2 ** 20;
      for (const [name, bytes] of sizes) {
        if (excess <= 0) break;
        excess -= bytes;
        sizes.delete(name);
        writes.push(store.delete(name));
      }
      return Promise.all([...writes, index.put(sizes, 'all')]);
    };
    return Promise.all([write(), transaction.done]);
  });

export const clearTables = (): Promise<unknown> =>
  withTables((database) => Promise.all([database.clear('tables'), database.clear('sizes')]));
