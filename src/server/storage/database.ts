import { createRequire } from 'node:module';
import { Denial } from '../../core/sync/api';
import { MIGRATIONS } from './schema';

/** SQLite, with writes that are answered only once they are on the disk. */

type Value = string | number | null;

interface Statement {
  get(values: Value[]): never;
  all(values: Value[]): never[];
  run(values: Value[]): { changes: number };
}

interface Connection {
  readonly inTransaction: boolean;
  prepare(sql: string): Statement;
  exec(sql: string): void;
  close(): void;
}

/** Loaded only here, so that every other command works where the library's binary does not. */
const connect = (file: string): Connection => new (createRequire(import.meta.url)('libsql'))(file);

/** Its message is for the technician. */
export class StorageError extends Error {}

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

const isBusy = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_BUSY');
export const isFull = (error: unknown): boolean =>
  /^(SQLITE_(FULL|IOERR)|ENOSPC)/.test(codeOf(error));

/** A restore or a vacuum holds the database for a while. A page gives up on a request after longer. */
const [RETRY_AFTER, LONGEST_WAIT] = [10, 20_000];

interface Write {
  readonly since: number;
  /** It gives the way to answer. */
  readonly run: () => () => void;
  readonly fail: (error: unknown) => void;
}

export class Database {
  private readonly connection: Connection;
  private readonly statements = new Map<string, Statement>();
  private readonly waiting: Write[] = [];

  /** `patience` is how long a statement may wait for another process, and hold up this thread. */
  constructor(
    readonly file: string,
    patience = 20,
    migrations = MIGRATIONS,
  ) {
    this.connection = connect(file);
    try {
      this.exec(`PRAGMA busy_timeout = ${LONGEST_WAIT}`);
      this.migrate(migrations);
      this.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
      this.exec(`PRAGMA journal_size_limit = 16777216; PRAGMA busy_timeout = ${patience}`);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  private migrate(migrations: readonly string[]): void {
    const versionNow = (): number =>
      this.all<{ user_version: number }>('PRAGMA user_version')[0]!.user_version;
    if (versionNow() > migrations.length)
      throw new StorageError(`${this.file} is from a newer Dama. Upgrade this one.`);
    if (versionNow() === migrations.length) return;
    this.atomically('BEGIN IMMEDIATE', () => {
      for (const script of migrations.slice(versionNow())) this.exec(script);
      this.exec(`PRAGMA user_version = ${migrations.length}`);
    });
  }

  private statement(sql: string): Statement {
    if (!this.statements.has(sql)) this.statements.set(sql, this.connection.prepare(sql));
    return this.statements.get(sql)!;
  }

  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- The caller knows its query's columns.
  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.statement(sql).get(values);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).all(values);
  }

  /** It gives the number of rows that changed. */
  run(sql: string, ...values: Value[]): number {
    return this.statement(sql).run(values).changes;
  }

  exec(sql: string): void {
    this.connection.exec(sql);
  }

  close(): void {
    this.connection.close();
  }

  private atomically<Result>(begin: string, work: () => Result): Result {
    this.exec(begin);
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } finally {
      if (this.connection.inTransaction) this.exec('ROLLBACK');
    }
  }

  /** Its queries all see one moment. */
  read<Result>(work: () => Result): Result {
    return this.atomically('BEGIN', work);
  }

  /** Writes that come together share one wait for the disk. One that throws is undone alone. */
  write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, fail) => {
      const run = (): (() => void) => {
        const result = work();
        return () => resolve(result);
      };
      if (this.waiting.push({ since: performance.now(), run, fail }) === 1)
        setImmediate(() => this.flush());
    });
  }

  private attempt({ run, fail }: Write): () => void {
    this.exec('SAVEPOINT one');
    try {
      const answer = run();
      this.exec('RELEASE one');
      return answer;
    } catch (error) {
      if (isFull(error) || !this.connection.inTransaction) throw error;
      this.exec('ROLLBACK TO one; RELEASE one');
      return () => fail(error);
    }
  }

  private flush(): void {
    const writes = this.waiting.splice(0);
    try {
      const answers = this.atomically('BEGIN IMMEDIATE', () =>
        writes.map((own) => this.attempt(own)),
      );
      for (const answer of answers) answer();
    } catch (error) {
      for (const write of writes)
        if (!isBusy(error)) write.fail(error);
        else if (performance.now() - write.since < LONGEST_WAIT) this.waiting.push(write);
        else write.fail(new Denial('unreachable'));
      if (this.waiting.length > 0) setTimeout(() => this.flush(), RETRY_AFTER);
    }
  }
}
