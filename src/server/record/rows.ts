import type { SchoolRecord } from '../../core/school/records';
import { type Pupil } from '../../core/school/records';
import { isLive, isKind, classIdIn, keyOf, type Key } from '../../core/school/school';
import type { Database } from '../storage/database';
import { solvedIn, solvedOnPaper } from '../../core/school/class-goal';

/** The record's rows. Each lies in a scope, which decides the teachers who see it, and may be one pupil's. */

export interface StoredRow {
  readonly serial: number;
  readonly scope: string;
  readonly pupil: string;
  readonly key: Key;
  /** Of a sitting. */
  readonly assignment: string | null;
  /** Missing where the record has left this scope or this pupil. */
  readonly text: string | null;
}

export const recordIn = ({ text }: StoredRow): SchoolRecord => JSON.parse(text!);

export const ownScope = (teacher: string): string => `@${teacher}`;

export const epochOf = (db: Database): string =>
  db.get<{ epoch: string }>('SELECT epoch FROM school')!.epoch;

export function nextSerial(db: Database): number {
  db.run('UPDATE school SET serial = serial + 1');
  return db.get<{ serial: number }>('SELECT serial FROM school')!.serial;
}

export const rowAt = (db: Database, scope: string, key: Key): StoredRow | undefined =>
  db.get('SELECT * FROM records WHERE key = ? AND scope = ? AND text NOT NULL', key, scope);

export function recordAt(db: Database, scope: string, key: Key): SchoolRecord | undefined {
  const row = rowAt(db, scope, key);
  return row && recordIn(row);
}

export const rowsIn = (db: Database, scope: string): StoredRow[] =>
  db.all('SELECT * FROM records WHERE scope = ? AND text NOT NULL', scope);

export const solvedInClass = (db: Database, classId: string): number =>
  db.get<{ sum: number }>(
    'SELECT total(solved) AS sum FROM records WHERE scope = ? AND solved > 0',
    classId,
  )!.sum;

/** A pupil's key begins with their class's id, so the index finds them. */
export const pupilsIn = (db: Database, classId: string): Pupil[] =>
  db
    .all<StoredRow>(
      'SELECT * FROM records WHERE key > ? AND key < ? AND +scope = ? AND text NOT NULL',
      `pupil/${classId}.`,
      `pupil/${classId}/`,
      classId,
    )
    .map(recordIn)
    .filter((record) => isKind(record, 'pupil'))
    .filter(isLive);

/** A guest's id is their name, which must not outlast their work in an index. */
function pupilOf(record: SchoolRecord): string {
  const id =
    record.kind === 'set' ? (record.madeFor ?? record.namedFor) : 'pupil' in record && record.pupil;
  return id && classIdIn(id) ? id : '';
}

/** Work that was handed in does not say what the pupil was told, and their stars need that. */
const isUnjudged = (record: SchoolRecord): boolean =>
  record.kind === 'sitting' &&
  !!pupilOf(record) &&
  record.attempts.some(({ step, outcome }) => step && !outcome);

const INSERT = 'INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)';

/** A pupil's sittings at one assignment overlap, so the first holds the count of all. */
function recount(
  db: Database,
  { scope, pupil, assignment }: Pick<StoredRow, 'scope' | 'pupil' | 'assignment'>,
): void {
  if (!assignment) return;
  const rows = db.all<StoredRow>(
    'SELECT * FROM records WHERE assignment = ? AND pupil = ? AND +scope = ?',
    assignment,
    pupil,
    scope,
  );
  const solved = solvedIn(rows.map(recordIn).filter((record) => isKind(record, 'sitting')));
  for (const [i, { serial }] of rows.entries())
    db.run('UPDATE records SET solved = ? WHERE serial = ?', i === 0 ? solved : 0, serial);
}

/** A tombstone stays where its record was, so that all who had the record hear of it. */
export function putRow(
  db: Database,
  wanted: string,
  record: SchoolRecord,
  before?: StoredRow,
): void {
  const key = keyOf(record);
  const isErased = record.kind === 'tombstone';
  const { scope, pupil } = isErased && before ? before : { scope: wanted, pupil: pupilOf(record) };
  if (before && (before.scope !== scope || before.pupil !== pupil))
    db.run(INSERT, nextSerial(db), before.scope, before.pupil, key, 0, 0, null, 0, null);
  const text = JSON.stringify(record);
  const assignment = record.kind === 'sitting' ? record.assignment : null;
  db.run(
    INSERT,
    nextSerial(db),
    scope,
    pupil,
    key,
    Number(isUnjudged(record)),
    text.length,
    assignment,
    solvedOnPaper(record),
    text,
  );
  recount(db, { scope, pupil, assignment });
  if (before) recount(db, before);
  if (isErased && before && record.of !== 'clipping' && record.of !== 'round')
    db.run('UPDATE school SET owes_vacuum = owes_vacuum + 1');
}
