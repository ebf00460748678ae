import { assignmentId } from '../../core/school/assignment';
import { joinSittings } from '../../core/school/join';
import { trailId } from '../../core/school/progress';
import {
  MOST_POSITIONS,
  type Assignment,
  type SchoolRecord,
  type Sitting,
} from '../../core/school/records';
import { classIdIn, classOf, isKind, keyFor, keyOf, type Key } from '../../core/school/school';
import { arrivalOf } from '../../core/school/timeline';
import { SERVER_LIMITS, type Cursor, type Exchange, type News } from '../../core/sync/api';
import type { Database } from '../storage/database';
import { putRow, recordAt, recordIn, rowAt, type StoredRow } from './rows';
import { isStale, receiptOf, type Fate, type Receipt, type Upload } from './uploads';
import { merged } from '../../core/sync/merge';
import type { Bearer } from '../people/passes';

/** A pupil adds their own work, and reads that and what they were given. Nothing else. */

/** With the limit on a pupil's work, it keeps one card from filling the disk. */
const MOST_ASSIGNMENTS = 2000;

/** It finds a row that says the record has left, too. */
const ownRow = (db: Database, pupil: string, key: Key): StoredRow | undefined =>
  db.get(
    'SELECT * FROM records WHERE key = ? AND scope = ? AND pupil = ?',
    key,
    classIdIn(pupil)!,
    pupil,
  );

function putOwn(
  db: Database,
  pupil: string,
  record: SchoolRecord,
  before: StoredRow | undefined,
): Fate {
  const { used } = db.get<{ used: number }>(
    'SELECT total(letters) AS used FROM records WHERE pupil = ?',
    pupil,
  )!;
  if (used > SERVER_LIMITS.workMegabytes * 2 ** 20) return 'too-many';
  putRow(db, classIdIn(pupil)!, record, before);
  return 'taken';
}

/** Only the attempts are a tablet's to say. Whose a known sitting is, and whether it counts, stays as the teacher has it. */
function takeSitting(db: Database, pupil: string, sent: Sitting, sentAt: number): Fate {
  const arrival = arrivalOf(sent, { carrier: 'live', sentAt, notBefore: 0 }, Date.now());
  const sitting = { ...sent, arrival, deletedAt: undefined, movedAt: undefined };
  const own = ownRow(db, pupil, keyOf(sent));
  const row = own?.text ? own : rowAt(db, classIdIn(pupil)!, keyOf(sent));
  if (!row) return own ? 'taken' : putOwn(db, pupil, { ...sitting, revision: 0 }, undefined);
  const stored = recordIn(row);
  if (stored.kind !== 'sitting') return 'taken';
  // One that the teacher has moved to a classmate may still have tries on their way.
  if (!own && stored.movedAt === undefined) return 'foreign';
  if (!own && stored.device !== sent.device) return 'foreign';
  const joined = joinSittings(stored, sitting, stored);
  return joined === stored ? 'taken' : putOwn(db, pupil, joined, row);
}

/** A lesson or a set that a pupil opened unasked gets its table from the first who works at it. */
function takeAssignment(db: Database, classId: string, sent: Assignment): Fate {
  const row = rowAt(db, classId, keyOf(sent));
  const stored = row && recordIn(row);
  if (isKind(stored, 'assignment')) return 'taken';
  if (sent.id !== assignmentId(sent, sent.entries) || sent.entries.length > MOST_POSITIONS)
    return 'damaged';
  const { count } = db.get<{ count: number }>(
    'SELECT count(*) AS count FROM records WHERE key > ? AND key < ?',
    `assignment/${classId}.`,
    `assignment/${classId}/`,
  )!;
  if (count >= MOST_ASSIGNMENTS) return 'too-many';
  const { id, name, source, pupils, round, entries } = sent;
  const revision = stored ? stored.revision + 1 : 0;
  putRow(
    db,
    classId,
    { kind: 'assignment', id, revision, name, source, classId, pupils, round, entries },
    row,
  );
  return 'taken';
}

/** After its lesson a pass reads nothing, so its tablet cannot merge what is stale, and that is done here. */
export function takeWork(
  db: Database,
  { pupil, isLate }: Bearer,
  { uploads, sentAt }: Exchange,
): Receipt {
  const classId = classIdIn(pupil)!;
  function take(upload: Upload): Fate {
    const { record } = upload;
    if (classOf(record) !== classId) return 'foreign';
    if (record.kind === 'assignment') return takeAssignment(db, classId, record);
    if (!('pupil' in record) || record.pupil !== pupil) return 'foreign';
    if (record.kind === 'sitting') return takeSitting(db, pupil, record, sentAt);
    if (record.kind === 'trail' && record.id !== trailId(pupil, record.rules)) return 'foreign';
    const row = ownRow(db, pupil, keyOf(record));
    const stored = row?.text ? recordIn(row) : undefined;
    const own = { ...record, deletedAt: undefined };
    if (!stored || !isStale(stored, upload)) return putOwn(db, pupil, own, row);
    return isLate ? putOwn(db, pupil, merged(undefined, stored, own), row) : 'stale';
  }
  return receiptOf(uploads, take);
}

/** A sitting that was moved here may bear a classmate's name, and so may the assignment that it was done at. */
function shownTo(pupil: string, record: SchoolRecord): SchoolRecord {
  if (record.kind === 'assignment')
    return {
      ...record,
      roll: undefined,
      ...(!isFor(pupil, record) && { name: '', givenAt: undefined }),
    };
  return 'pupil' in record && 'name' in record ? { ...record, name: '' } : record;
}

const isFor = (id: string, { pupils }: Assignment): boolean => pupils?.includes(id) ?? true;

/** All that a pupil's copy lacks. A year of it is one answer. */
export function workOf(
  db: Database,
  pupil: string,
  from: Cursor,
  sent: readonly Key[],
): Omit<News, 'taken' | 'refused'> {
  const classId = classIdIn(pupil)!;
  const [since] = from.at;
  const rows = db.all<StoredRow>(
    `SELECT * FROM records WHERE pupil = ?1 AND scope = ?2 AND serial > ?3 UNION ALL
     SELECT * FROM records WHERE pupil = '' AND scope = ?2 AND serial > ?3 AND key LIKE 'assignment/%'`,
    pupil,
    classId,
    since,
  );
  const [records, dropped] = [new Map<Key, SchoolRecord>(), new Set<Key>()];
  for (const row of rows) {
    const record = row.text ? recordIn(row) : undefined;
    if (!record) dropped.add(row.key);
    // Of revision 0 is what a classmate opened unasked.
    else if (record.kind !== 'assignment' || (record.revision > 0 && isFor(pupil, record)))
      records.set(row.key, record);
  }
  const needed = [...records].flatMap(([key, record]) =>
    record.kind === 'sitting' && (since === 0 || !sent.includes(key))
      ? keyFor('assignment', record.assignment)
      : [],
  );
  for (const key of new Set(needed)) {
    const record = records.get(key) ?? recordAt(db, classId, key);
    if (record) records.set(key, record);
  }
  for (const key of sent.filter((own) => !records.has(own))) {
    const row = ownRow(db, pupil, key);
    if (row?.text) records.set(key, recordIn(row));
    else if (key.startsWith('sitting/')) dropped.add(key);
  }
  const last = rows.reduce((most, { serial }) => Math.max(most, serial), since);
  return {
    cursor: { ...from, at: [last, last] },
    hasMore: false,
    records: [...records.values()].map((record) => shownTo(pupil, record)),
    dropped: [...dropped],
    ended: [],
  };
}
