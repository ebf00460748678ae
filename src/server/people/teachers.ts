import { setTimeout } from 'node:timers/promises';
import { looseName } from '../../core/school/names';
import {
  Denial,
  SERVER_LIMITS,
  type Replies,
  type RequestTo,
  type Session,
  type Teacher,
} from '../../core/sync/api';
import { setRole } from '../record/members';
import { ownScope } from '../record/rows';
import type { Database } from '../storage/database';
import type { DataFolder } from '../storage/folder';
import { hashOf, hashPassword, isPassword, newKey } from './secrets';

/** Counts failures by a key. It allows `burst` of them at once, and then one for each `interval` that passes. */
class Allowance {
  /** When each key will have its whole allowance again. */
  private readonly wholeAt = new Map<string, number>();
  private sweepAt = 1000;

  constructor(
    private readonly burst: number,
    private readonly interval: number,
  ) {}

  has(key: string): boolean {
    return (this.wholeAt.get(key) ?? 0) - Date.now() <= (this.burst - 1) * this.interval;
  }

  spend(key: string): void {
    const now = Date.now();
    this.wholeAt.set(key, Math.max(now, this.wholeAt.get(key) ?? 0) + this.interval);
    if (this.wholeAt.size < this.sweepAt) return;
    for (const [other, time] of this.wholeAt) if (time <= now) this.wholeAt.delete(other);
    this.sweepAt = 1000 + 2 * this.wholeAt.size;
  }

  refund(key: string): void {
    this.wholeAt.set(key, (this.wholeAt.get(key) ?? 0) - this.interval);
  }
}

/** Teachers come by invitation, and sign in with a name and a password. */

const DAY = 86_400_000;

interface Account extends Teacher {
  readonly password: string;
}

export const hasTeachers = (db: Database | undefined): boolean =>
  !!db?.get('SELECT 1 FROM teachers');

export const teacherNamed = (db: Database | undefined, name: string): Account | undefined =>
  db?.get('SELECT * FROM teachers WHERE name_key = ?', looseName(name));

const markOf = ({ password }: Account): string => hashOf(`mark ${password}`);

const sessionEnd = (): number => Date.now() + SERVER_LIMITS.sessionDays * DAY;

function beginSession(db: Database, account: Account): Session {
  const key = newKey();
  db.run('INSERT INTO sessions VALUES (?, ?, ?)', hashOf(key), account.id, sessionEnd());
  return { id: account.id, name: account.name, key, mark: markOf(account) };
}

/** Each day of use makes a session last longer. On a full disk it only does not. */
export function teacherWith(db: Database | undefined, key: string): Teacher | undefined {
  const found = db?.get<Teacher & { ends_at: number }>(
    'SELECT id, name, ends_at FROM sessions JOIN teachers ON id = teacher WHERE hash = ? AND ends_at > ?',
    hashOf(key),
    Date.now(),
  );
  if (found && found.ends_at < sessionEnd() - DAY)
    db!
      .write(() =>
        db!.run('UPDATE sessions SET ends_at = ? WHERE hash = ?', sessionEnd(), hashOf(key)),
      )
      .catch(() => undefined);
  return found && { id: found.id, name: found.name };
}

export const signOut = (db: Database, key: string): void =>
  void db.run('DELETE FROM sessions WHERE hash = ?', hashOf(key));

/** It gives the key of a link. With a `teacher`, that link sets their password anew. */
export function invite(db: Database, name = '', teacher?: Teacher): string {
  const key = newKey();
  const end = Date.now() + SERVER_LIMITS.invitationDays * DAY;
  db.run(
    'INSERT INTO invitations VALUES (?, ?, ?, ?)',
    hashOf(key),
    teacher?.id ?? null,
    teacher?.name ?? name,
    end,
  );
  return key;
}

/** Whoever knew the old password is signed out. */
function setPassword(db: Database, account: Account): Session {
  db.run('UPDATE teachers SET password = ? WHERE id = ?', account.password, account.id);
  db.run('DELETE FROM sessions WHERE teacher = ?', account.id);
  db.run('DELETE FROM invitations WHERE teacher = ?', account.id);
  return beginSession(db, account);
}

function addTeacher(db: Database, name: string, password: string): Session {
  if (teacherNamed(db, name)) throw new Denial('name-taken');
  const id = newKey().slice(0, 12);
  db.run('INSERT INTO teachers VALUES (?, ?, ?, ?)', id, name, looseName(name), password);
  setRole(db, ownScope(id), id, 'owner');
  return beginSession(db, { id, name, password });
}

/** A wrong name is answered as slowly as a wrong password, without the work. */
const WRONG_AFTER = 400;

export class Gate {
  /** The first teacher's link lasts as long as this process, and is stored nowhere. */
  readonly firstKey = newKey();
  private readonly bySource = new Allowance(5, 60_000);
  private readonly byName = new Allowance(30, 20_000);

  constructor(private readonly folder: DataFolder) {}

  private invitationWith(key: string): { teacher: string | null; name: string } {
    const db = this.folder.existing();
    if (hashOf(key) === hashOf(this.firstKey) && !hasTeachers(db))
      return { teacher: null, name: '' };
    const found = db?.get<{ teacher: string | null; name: string }>(
      'SELECT teacher, name FROM invitations WHERE hash = ? AND ends_at > ?',
      hashOf(key),
      Date.now(),
    );
    if (!found) throw new Denial('bad-invitation');
    return found;
  }

  describe(key: string): Replies['invitation'] {
    const { teacher, name } = this.invitationWith(key);
    return { name, isReset: !!teacher };
  }

  async welcome({ key, name, password: typed }: RequestTo<'welcome'>): Promise<Session> {
    this.invitationWith(key);
    const password = await hashPassword(typed, name);
    const db = this.folder.database();
    return db.write(() => {
      // Another may have used the link while the password was hashed.
      const { teacher: id, name: known } = this.invitationWith(key);
      db.run('DELETE FROM invitations WHERE hash = ?', hashOf(key));
      return id ? setPassword(db, { id, name: known, password }) : addTeacher(db, name, password);
    });
  }

  /**
   * Guesses at one name are counted for each address, and for all addresses together. A browser that
   * has signed in before is counted alone, so no guesser can shut a teacher out of it.
   */
  private async check(
    name: string,
    password: string,
    source: string,
    marks: readonly string[],
  ): Promise<Account> {
    const account = teacherNamed(this.folder.existing(), name);
    const isKnown = account && marks.includes(markOf(account));
    const counts: [Allowance, string][] = isKnown
      ? [[this.bySource, markOf(account)]]
      : [
          [this.bySource, `${source} ${looseName(name)}`],
          [this.byName, looseName(name)],
        ];
    if (!counts.every(([allowance, key]) => allowance.has(key))) throw new Denial('guessing');
    for (const [allowance, key] of counts) allowance.spend(key);
    const pause = setTimeout(WRONG_AFTER);
    if (!account || !(await isPassword(password, account.password))) {
      await pause;
      throw new Denial('wrong-password');
    }
    for (const [allowance, key] of counts) allowance.refund(key);
    return account;
  }

  async signIn({ name, password, marks }: RequestTo<'sign-in'>, source: string): Promise<Session> {
    const account = await this.check(name, password, source, marks);
    const db = this.folder.database();
    return db.write(() => {
      if (teacherNamed(db, name)?.password !== account.password) throw new Denial('wrong-password');
      return beginSession(db, account);
    });
  }

  async changePassword(
    { name }: Teacher,
    { old, password }: RequestTo<'password'>,
  ): Promise<Session> {
    const db = this.folder.database();
    const account = await this.check(name, old, '', [markOf(teacherNamed(db, name)!)]);
    const hash = await hashPassword(password, name);
    return db.write(() => setPassword(db, { ...account, password: hash }));
  }
}
