import { randomUUID } from 'node:crypto';
import { joinRecords } from '../../core/school/join';
import { classOf, isKind, keyFor } from '../../core/school/school';
import { Denial, type Colleague, type RequestTo } from '../../core/sync/api';
import type { Database } from '../storage/database';
import { nextSerial, ownScope, putRow, recordAt, recordIn, rowAt, rowsIn } from './rows';

/** Which teachers see which classes. */

type Role = 'owner' | 'colleague' | 'former';

export const roleIn = (db: Database, scope: string, teacher: string): Role | undefined =>
  db.get<{ role: Role }>('SELECT role FROM members WHERE teacher = ? AND scope = ?', teacher, scope)
    ?.role;

export const isMember = (db: Database, scope: string | undefined, teacher: string): boolean =>
  ['owner', 'colleague'].includes(roleIn(db, scope ?? '', teacher) ?? '');

export function checkMember(db: Database, scope: string | undefined, teacher: string): string {
  if (!isMember(db, scope, teacher)) throw new Denial('forbidden');
  return scope!;
}

export const isClaimed = (db: Database, scope: string): boolean =>
  !!db.get('SELECT 1 FROM members WHERE scope = ?', scope);

/** The serial makes all of the scope news to this teacher. */
export const setRole = (db: Database, scope: string, teacher: string, role: Role): void =>
  void db.run(
    'INSERT OR REPLACE INTO members VALUES (?, ?, ?, ?)',
    teacher,
    scope,
    role,
    nextSerial(db),
  );

export function colleaguesOf(
  db: Database,
  teacher: string,
  classId: string | undefined,
): Colleague[] {
  if (classId !== undefined) checkMember(db, classId, teacher);
  return db
    .all<{ id: string; name: string; role: Role | null }>(
      'SELECT id, name, role FROM teachers LEFT JOIN members ON teacher = id AND scope = ?',
      classId ?? '',
    )
    .map(({ role, ...own }) => ({ ...own, role: role && role !== 'former' ? role : undefined }));
}

function checkTeacher(db: Database, id: string): void {
  if (!db.get('SELECT 1 FROM teachers WHERE id = ?', id)) throw new Denial('bad-request');
}

/** Hand-ins of the class that reached this teacher before it was shared now join it. */
function adoptLooseWork(db: Database, classId: string, teacher: string): void {
  for (const row of rowsIn(db, ownScope(teacher))) {
    if (classOf(recordIn(row)) !== classId) continue;
    const there = rowAt(db, classId, row.key);
    db.run('DELETE FROM records WHERE serial = ?', row.serial);
    if (recordIn(row).kind !== 'tombstone')
      putRow(db, classId, joinRecords(there && recordIn(there), recordIn(row)), there);
  }
}

/** Only its owner shares a class, or ends that. A colleague may leave. */
export function share(
  db: Database,
  by: string,
  { classId, teacher, isShared }: RequestTo<'share'>,
): void {
  checkMember(db, classId, by);
  const role = roleIn(db, classId, teacher);
  const isAllowed = roleIn(db, classId, by) === 'owner' || (teacher === by && !isShared);
  if (!isAllowed || role === 'owner' || classId.startsWith('@')) throw new Denial('forbidden');
  checkTeacher(db, teacher);
  if (isShared === (role === 'colleague')) return;
  setRole(db, classId, teacher, isShared ? 'colleague' : 'former');
  if (isShared) adoptLooseWork(db, classId, teacher);
}

/** The colleague gets a copy of their own. It keeps the id where it can, so that work on it is known as such. */
export function sendSet(
  db: Database,
  by: string,
  { set: id, teacher }: RequestTo<'send-set'>,
): void {
  const set = recordAt(db, ownScope(by), keyFor('set', id));
  if (!isKind(set, 'set')) throw new Denial('forbidden');
  checkTeacher(db, teacher);
  const isTaken = rowAt(db, ownScope(teacher), keyFor('set', id));
  putRow(db, ownScope(teacher), {
    ...set,
    id: isTaken ? randomUUID().slice(-12) : id,
    order: Date.now(),
    madeFor: undefined,
    namedFor: set.madeFor ?? set.namedFor,
  });
}
