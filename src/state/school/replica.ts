import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { catching, problem, Refusal, type Problem } from '../../core/problem';
import { reduce, type Command } from '../../core/school/commands/reduce';
import { parseRecord, versioned } from '../../core/school/records';
import {
  keyOf,
  NO_SCHOOL,
  withChanges,
  type Change,
  type Key,
  type School,
} from '../../core/school/school';
import { DONE, RECORDS } from '../storage/database';

/** The record in IndexedDB, and one window's copy of it. Every window reads and writes the same rows. */

interface StoredRow {
  readonly key: Key;
  /** It grows with every write, so a window asks only for the rows that are new to it. */
  readonly serial: number;
  /** Missing once the record is dropped. */
  readonly record?: unknown;
}

export interface Replica {
  readonly school: School;
  /** Records that are damaged or from a newer version. They are kept as they are, and go into backups. */
  readonly unreadable: ReadonlyMap<Key, { readonly record: unknown; readonly isNewer: boolean }>;
  readonly serial: number;
}

export const NO_REPLICA: Replica = { school: NO_SCHOOL, unreadable: new Map(), serial: 0 };

/** A command, with when it was given and an id that keeps it from being applied twice. */
export interface Order {
  readonly id: string;
  readonly at: number;
  readonly command: Command;
}

export type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

function withRows(replica: Replica, rows: readonly StoredRow[]): Replica {
  if (rows.length === 0) return replica;
  const unreadable = new Map(replica.unreadable);
  let { serial } = replica;
  const changes = rows.map(({ key, record, ...row }): Change => {
    const { value, problem: cause } = catching(() => record !== undefined && parseRecord(record));
    if (row.serial > serial) serial = row.serial;
    unreadable.delete(key);
    if (value && keyOf(value) === key) return value;
    if (record !== undefined)
      unreadable.set(key, { record, isNewer: cause?.kind === 'newer-version' });
    return key;
  });
  return { school: withChanges(replica.school, changes), unreadable, serial };
}

/** The copy with all that other windows have stored since. */
export async function caughtUp(
  transaction: IDBPTransaction<unknown, string[], 'readonly' | 'readwrite'>,
  replica: Replica,
): Promise<Replica> {
  const store = transaction.objectStore(RECORDS);
  return withRows(
    replica,
    await (replica === NO_REPLICA
      ? store.getAll()
      : store.index('serial').getAll(IDBKeyRange.lowerBound(replica.serial, true))),
  );
}

const keyOfChange = (change: Change): Key => (typeof change === 'string' ? change : keyOf(change));

/** It refuses a command that would write over what a newer version stored. */
export function changesBy({ school, unreadable }: Replica, { command, at }: Order): Change[] {
  const changes = reduce(school, command, at);
  if (changes.some((change) => unreadable.get(keyOfChange(change))?.isNewer))
    throw new Refusal('newer-record');
  return changes;
}

/** A damaged record that is written over is first moved to a key of its own. */
export function write(transaction: Writing, replica: Replica, changes: readonly Change[]): Replica {
  if (changes.length === 0) return replica;
  const [unreadable, serial] = [new Map(replica.unreadable), replica.serial + 1];
  // A request that fails ends the transaction, which is what is waited for.
  const put = (key: Key, record: unknown): void =>
    void transaction
      .objectStore(RECORDS)
      .put({ key, serial, record } satisfies StoredRow)
      .catch(() => undefined);
  for (const change of changes) {
    const key = keyOfChange(change);
    const damaged = unreadable.get(key);
    if (damaged) {
      put(`damaged/${serial}/${key}`, damaged.record);
      unreadable.set(`damaged/${serial}/${key}`, damaged).delete(key);
    }
    put(key, typeof change === 'string' ? undefined : versioned(change));
  }
  return { school: withChanges(replica.school, changes), unreadable, serial };
}

/** All of the work is stored, or none of it. */
export async function inTransaction<Value>(
  database: IDBPDatabase,
  stores: string[],
  work: (transaction: Writing) => Promise<Value>,
): Promise<Value> {
  const transaction = database.transaction(stores, 'readwrite');
  const working = work(transaction).catch((error: unknown) => {
    transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

const MOST_DONE = 1000;

export interface Committed {
  readonly replica: Replica;
  /** By the order's id. */
  readonly refusals: ReadonlyMap<string, Problem>;
}

/** Applies orders on top of what is stored now. One that is refused is dropped alone. */
export const commit = (
  database: IDBPDatabase,
  known: Replica,
  orders: readonly Order[],
): Promise<Committed> =>
  inTransaction(database, [RECORDS, DONE], async (transaction) => {
    let replica = await caughtUp(transaction, known);
    const done: string[] = (await transaction.objectStore(DONE).get('ids')) ?? [];
    const refusals = new Map<string, Problem>();
    const changed = new Map<Key, Change>();
    let { school } = replica;
    for (const order of orders.filter(({ id }) => !done.includes(id))) {
      try {
        const changes = changesBy({ ...replica, school }, order);
        school = withChanges(school, changes);
        for (const change of changes) changed.set(keyOfChange(change), change);
      } catch (error) {
        // Even a fault in one command must not hold up the rest for good.
        refusals.set(order.id, error instanceof Refusal ? error.problem : problem('bad-record'));
      }
    }
    replica = write(transaction, replica, [...changed.values()]);
    const ids = [...done, ...orders.map(({ id }) => id)].slice(-MOST_DONE);
    await transaction.objectStore(DONE).put(ids, 'ids');
    return { replica, refusals };
  });
