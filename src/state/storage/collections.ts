import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Indexed, Stretch } from '../../core/collection/indexer';
import type { Board, Volume } from '../../core/collection/volume';

/**
 * Collections of games, in a database of their own that the page and the worker both open. A file's
 * stretches are written one by one, and count only once the collection's record says so.
 */

const FORMAT = 1;

export interface Collection {
  readonly version: number;
  readonly id: string;
  readonly name: string;
  readonly boards: readonly Board[];
  readonly games: number;
  readonly bytes: number;
  /** The files that it was made from, so that one is not added twice. `parts` are the keys of their stretches. */
  readonly files: readonly { readonly digest: string; readonly parts: readonly StoredPart[] }[];
}

export interface StoredPart {
  readonly key: string;
  /** The number of its first game. */
  readonly first: number;
}

interface Stores extends DBSchema {
  collections: { key: string; value: Collection };
  stretches: { key: string; value: Stretch };
  volumes: { key: string; value: readonly Volume[] };
}

async function withStores<Value>(
  work: (database: IDBPDatabase<Stores>) => Promise<Value>,
): Promise<Value> {
  const database = await openDB<Stores>('dama-games', 1, {
    upgrade(own) {
      own.createObjectStore('collections', { keyPath: 'id' });
      own.createObjectStore('stretches');
      own.createObjectStore('volumes');
    },
  });
  return work(database).finally(() => database.close());
}

export const partsOf = ({ files }: Collection): StoredPart[] => files.flatMap(({ parts }) => parts);

export const listCollections = async (): Promise<Collection[]> =>
  (await withStores((database) => database.getAll('collections'))).filter(
    ({ version }) => version === FORMAT,
  );

/** In one transaction, since another window may change it too. Where `change` gives nothing, nothing is written. */
export const changeCollection = (
  id: string,
  change: (own: Collection | undefined) => Omit<Collection, 'version'> | undefined,
): Promise<void> =>
  withStores(async (database) => {
    const { store, done } = database.transaction('collections', 'readwrite');
    const changed = change(await store.get(id));
    await Promise.all([changed && store.put({ ...changed, version: FORMAT }), done]);
  });

export const putPart = (key: string, { stretch, volumes }: Indexed): Promise<unknown> =>
  withStores((database) =>
    Promise.all([database.put('stretches', stretch, key), database.put('volumes', volumes, key)]),
  );

export const stretchAt = (key: string): Promise<Stretch | undefined> =>
  withStores((database) => database.get('stretches', key));

export const volumesAt = async (key: string): Promise<readonly Volume[]> =>
  (await withStores((database) => database.get('volumes', key))) ?? [];

const DAY = 86_400_000;

/**
 * Removes a collection, or the parts of a file that did not get into one. A key begins with the time
 * of its file, so what a closed window left goes too, and what another window is adding stays.
 */
export const sweepCollections = ({
  id = '',
  prefix,
}: {
  id?: string;
  prefix?: string;
}): Promise<void> =>
  withStores(async (database) => {
    const keysOf = (some: readonly Collection[]): string[] =>
      some.flatMap(partsOf).map(({ key }) => key);
    const all = await database.getAll('collections');
    const [used, deleted] = [
      keysOf(all.filter((own) => own.id !== id)),
      keysOf(all.filter((own) => own.id === id)),
    ];
    const isWaste = (key: string): boolean =>
      !used.includes(key) &&
      (deleted.includes(key) ||
        (!!prefix && key.startsWith(prefix)) ||
        parseInt(key, 10) < Date.now() - DAY);
    await database.delete('collections', id);
    for (const store of ['stretches', 'volumes'] as const)
      for (const key of (await database.getAllKeys(store)).filter(isWaste))
        await database.delete(store, key);
  });
