import { withoutTraceOf } from '../../core/school/commands/bin';
import { join, tombstoneOf, withErasures } from '../../core/school/join';
import {
  MOST_CLASSES,
  MOST_PUPILS,
  type Kind,
  type Pupil,
  type SchoolRecord,
} from '../../core/school/records';
import {
  classIdIn,
  classOf,
  isKind,
  isLive,
  keyOf,
  ownersOf,
  type Key,
  type School,
} from '../../core/school/school';
import type { Exchange } from '../../core/sync/api';
import type { Database } from '../storage/database';
import { isClaimed, isMember, roleIn, setRole } from './members';
import { pupilsIn, ownScope, putRow, recordIn, rowsIn, type StoredRow } from './rows';
import { isStale, receiptOf, type Fate, type Receipt, type Upload } from './uploads';

/** What a teacher's browser sends: who may write it, and where it goes. */

export const rowFor = (db: Database, teacher: string, key: Key): StoredRow | undefined =>
  db.get(
    `SELECT records.* FROM records CROSS JOIN members USING (scope)
     WHERE key = ? AND teacher = ? AND role != 'former' AND text NOT NULL`,
    key,
    teacher,
  );

const schoolOf = (rows: Iterable<StoredRow>): School =>
  new Map([...rows].map((row) => [row.key, recordIn(row)]));

/** Work can be handed in to a teacher who does not have its class. The class's own records cannot. */
const LOOSE: readonly Kind[] = ['assignment', 'sitting', 'trail', 'restart', 'unplaced'];

/** Nothing for a record that is another teacher's to write. */
function scopeFor(db: Database, teacher: string, record: SchoolRecord): string | undefined {
  const classId = classOf(record);
  if (classId === undefined) return ownScope(teacher);
  if (isMember(db, classId, teacher)) return classId;
  return LOOSE.includes(record.kind) && !roleIn(db, classId, teacher)
    ? ownScope(teacher)
    : undefined;
}

/** Cards and scopes go by the class that an id begins with, so no id may claim another. */
function isWellNamed(record: SchoolRecord): boolean {
  if (record.kind === 'class') return /^[\w-]+$/.test(record.id);
  const isOfClass = record.kind === 'pupil' || record.kind === 'assignment';
  return !isOfClass || classIdIn(record.id) === record.classId;
}

const countClasses = (db: Database, teacher: string): number =>
  db
    .all<StoredRow>(
      `SELECT records.* FROM members CROSS JOIN records
       ON key = 'class/' || members.scope AND records.scope = members.scope
       WHERE teacher = ? AND role = 'owner'`,
      teacher,
    )
    .filter((row) => isLive(recordIn(row))).length;

function isOneTooMany(db: Database, teacher: string, record: SchoolRecord): boolean {
  if (!isLive(record)) return false;
  if (record.kind === 'class') return countClasses(db, teacher) >= MOST_CLASSES;
  return record.kind === 'pupil' && pupilsIn(db, record.classId).length >= MOST_PUPILS;
}

/** Other teachers may have sets of an erased pupil's misses, which bear the pupil's name. */
function eraseTraces(db: Database, pupil: Pupil, now: number): void {
  const scopes = db.all<{ scope: string }>(
    "SELECT DISTINCT scope FROM records WHERE pupil = ? AND scope LIKE '@%'",
    pupil.id,
  );
  for (const { scope } of scopes) {
    const rows = byKey([...rowsIn(db, pupil.classId), ...rowsIn(db, scope)]);
    const school = schoolOf(rows.values());
    const traces = [tombstoneOf(pupil, 0), ...withoutTraceOf(school, pupil, now)];
    for (const change of withErasures(school, traces).slice(1)) {
      const row = rows.get(keyOf(change))!;
      putRow(db, row.scope, change, row);
    }
  }
}

/** Joins records with the rows that they touch. */
function store(
  db: Database,
  rows: ReadonlyMap<Key, StoredRow>,
  records: readonly SchoolRecord[],
  scopeOf: (record: SchoolRecord) => string | undefined,
): void {
  const school = schoolOf(rows.values());
  const changes = new Map(join(school, records).map((change) => [keyOf(change), change]));
  for (const [key, change] of changes) {
    const scope = scopeOf(change) ?? rows.get(key)?.scope;
    if (scope) putRow(db, scope, change, rows.get(key));
  }
  for (const [key, change] of changes) {
    const before = school.get(key);
    if (change.kind === 'tombstone' && isKind(before, 'pupil')) eraseTraces(db, before, Date.now());
  }
}

const byKey = (rows: readonly StoredRow[]): Map<Key, StoredRow> =>
  new Map(rows.map((row) => [row.key, row]));

export const takeErasures = (
  db: Database,
  scope: string,
  tombstones: readonly SchoolRecord[],
): void => store(db, byKey(rowsIn(db, scope)), tombstones, () => scope);

const OWNERS: readonly Kind[] = ['class', 'pupil', 'tournament', 'assignment'];

/** An erasure reaches what its sender had not heard of, so it is joined with all of its scope. */
function storeFor(db: Database, teacher: string, records: readonly SchoolRecord[]): void {
  const keys = new Set(records.flatMap((record) => [keyOf(record), ...ownersOf(record)]));
  const rows = byKey([...keys].flatMap((key) => rowFor(db, teacher, key) ?? []));
  const erasedIn = records.flatMap(
    (own) =>
      (own.kind === 'tombstone' && OWNERS.includes(own.of) && rows.get(keyOf(own))?.scope) || [],
  );
  const all = byKey([
    ...[...new Set(erasedIn)].flatMap((scope) => rowsIn(db, scope)),
    ...rows.values(),
  ]);
  store(db, all, records, (record) => scopeFor(db, teacher, record));
}

export function takeUploads(db: Database, teacher: string, uploads: Exchange['uploads']): Receipt {
  const later: SchoolRecord[] = [];
  function take(upload: Upload): Fate {
    const { record } = upload;
    const row = rowFor(db, teacher, keyOf(record));
    if (isStale(row && recordIn(row), upload)) return 'stale';
    if (!isWellNamed(record)) return 'damaged';
    if (!row && isOneTooMany(db, teacher, record)) return 'too-many';
    if (record.kind === 'class' && !isClaimed(db, record.id))
      setRole(db, record.id, teacher, 'owner');
    if (record.kind !== 'tombstone' && !scopeFor(db, teacher, record)) return 'foreign';
    // These two are counted, so each is stored before the next is looked at.
    if (record.kind === 'class' || record.kind === 'pupil') storeFor(db, teacher, [record]);
    else later.push(record);
    return 'taken';
  }
  const receipt = receiptOf(uploads, take);
  storeFor(db, teacher, later);
  return receipt;
}
