import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { catching, problem, Refusal, type Problem } from '../../core/problem';
import { reduce, type Command } from '../../core/school/commands/reduce';
import {
  parseRecord,
  RECORD_VERSION,
  versioned,
  type SchoolRecord,
} from '../../core/school/records';
import { keyOf, NO_SCHOOL, withChanges, type Change, type Key } from '../../core/school/school';
import { DONE, RECORDS } from '../storage/database';
import { dropped, updated, type Copy, type Update } from '../../core/sync/copy';

/** The record in IndexedDB, and one window's copy of it. Every window reads and writes the same rows. */

interface StoredRow {
  readonly key: Key;
  /** It grows with every write, so a window asks only for the rows that are new to it. */
  readonly serial: number;
  /** The record as JSON, which is read quicker than its objects. */
  readonly text: string;
  /** It fits the text where this version wrote that, and a year's tries then need no checking at each start. */
  readonly seal?: string | undefined;
  /** The record as a school's server has it, or `true` if that is the same. */
  readonly base?: string | true | undefined;
}

/** The key of a row that says when a record was last dropped. A window that finds it reads everything again. */
const DROPPED = 'dropped';

export interface Replica extends Copy {
  /** Records that are damaged or from a newer version. They are kept as they are, and go into backups. */
  readonly unreadable: ReadonlyMap<Key, { readonly record: unknown; readonly isNewer: boolean }>;
  readonly serial: number;
}

export const NO_REPLICA: Replica = {
  school: NO_SCHOOL,
  bases: NO_SCHOOL,
  unreadable: new Map(),
  serial: 0,
};

/** A command, with when it was given and an id that keeps it from being applied twice. */
export interface Order {
  readonly id: string;
  readonly at: number;
  readonly command: Command;
}

export type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

/** FNV-1a, by index, since every start runs it over the whole record. */
function sealOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x1000193);
  return `${RECORD_VERSION} ${hash}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function recordIn(text: string, seal: string | undefined): SchoolRecord {
  if (seal !== sealOf(text)) return parseRecord(parseJson(text));
  const record: SchoolRecord & { version?: number | undefined } = JSON.parse(text);
  record.version = undefined;
  return record;
}

function withRows(replica: Replica, rows: readonly StoredRow[]): Replica {
  if (rows.length === 0) return replica;
  const unreadable = new Map(replica.unreadable);
  let { serial } = replica;
  const updates = rows.map(({ key, text, seal, base, ...row }): Update => {
    if (row.serial > serial) serial = row.serial;
    unreadable.delete(key);
    if (key === DROPPED) return dropped(key);
    const { value: record, problem: cause } = catching(() => recordIn(text, seal));
    const earlier =
      typeof base === 'string' ? catching(() => recordIn(base, undefined)).value : undefined;
    if (record && keyOf(record) === key)
      return { key, record, base: base === true ? record : earlier };
    unreadable.set(key, { record: parseJson(text), isNewer: cause?.kind === 'newer-version' });
    return dropped(key);
  });
  return { ...updated(replica, updates), unreadable, serial };
}

/** The copy with all that other windows have stored since. */
export async function caughtUp(
  transaction: IDBPTransaction<unknown, string[], 'readonly' | 'readwrite'>,
  replica: Replica,
): Promise<Replica> {
  const store = transaction.objectStore(RECORDS);
  if (replica !== NO_REPLICA) {
    const rows: StoredRow[] = await store
      .index('serial')
      .getAll(IDBKeyRange.lowerBound(replica.serial, true));
    if (!rows.some(({ key }) => key === DROPPED)) return withRows(replica, rows);
  }
  return withRows(NO_REPLICA, await store.getAll());
}

const keyOfChange = (change: Change): Key => (typeof change === 'string' ? change : keyOf(change));

/** It refuses a command that would write over what a newer version stored. */
export function changesBy({ school, unreadable }: Replica, { command, at }: Order): Change[] {
  const changes = reduce(school, command, at);
  if (changes.some((change) => unreadable.get(keyOfChange(change))?.isNewer))
    throw new Refusal('newer-record');
  return changes;
}

const textOf = (record: SchoolRecord): string => JSON.stringify(versioned(record));

/** A damaged record that is written over is first moved to a key of its own. */
export function writeUpdates(
  transaction: Writing,
  replica: Replica,
  updates: readonly Update[],
): Replica {
  if (updates.length === 0) return replica;
  const [unreadable, serial] = [new Map(replica.unreadable), replica.serial + 1];
  const store = transaction.objectStore(RECORDS);
  // A request that fails ends the transaction, which is what is waited for.
  const put = (row: Omit<StoredRow, 'serial'>): void =>
    void store.put({ ...row, serial }).catch(() => undefined);
  for (const { key, record, base } of updates) {
    const damaged = unreadable.get(key);
    if (damaged) {
      put({ key: `damaged/${serial}/${key}`, text: JSON.stringify(damaged.record) });
      unreadable.set(`damaged/${serial}/${key}`, damaged).delete(key);
    }
    const text = record && textOf(record);
    if (text)
      put({ key, text, seal: sealOf(text), base: base && (base === record || textOf(base)) });
    else store.delete(key).catch(() => undefined);
  }
  if (updates.some(({ record }) => !record)) put({ key: DROPPED, text: '' });
  return { ...updated(replica, updates), unreadable, serial };
}

/** Changes that were made here. The server's version of each is kept beside it. */
export const write = (
  transaction: Writing,
  replica: Replica,
  changes: readonly Change[],
): Replica =>
  writeUpdates(
    transaction,
    replica,
    changes.map((record) =>
      typeof record === 'string'
        ? dropped(record)
        : { key: keyOf(record), record, base: replica.bases.get(keyOf(record)) },
    ),
  );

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

interface Committed {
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
