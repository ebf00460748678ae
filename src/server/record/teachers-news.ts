import type { Key } from '../../core/school/school';
import type { Cursor, News } from '../../core/sync/api';
import type { Database } from '../storage/database';
import { recordIn, type StoredRow } from './rows';
import { rowFor } from './teachers-uploads';

/** A page holds up the server for some 20 ms. */
const [PAGE_ROWS, PAGE_LETTERS] = [1000, 1_000_000];

/** A row is news from when it was written, or from when its class was shared, whichever is later. */
const NEXT_ROWS = `
  SELECT records.serial, max(records.serial, members.serial) AS since
  FROM members CROSS JOIN records ON records.scope = members.scope AND records.serial >
    CASE WHEN members.serial > ?2 THEN 0 WHEN members.serial = ?2 THEN ?3 ELSE ?2 END
  WHERE teacher = ?1 AND role != 'former'
  ORDER BY since, records.serial LIMIT ${PAGE_ROWS}`;

/** What a teacher's copy lacks, a page at a time. The records that it has just `sent` come back as they now are. */
export function newsFor(
  db: Database,
  teacher: string,
  from: Cursor,
  sent: readonly Key[],
): Omit<News, 'taken' | 'refused'> {
  const next = db.all<{ serial: number; since: number }>(NEXT_ROWS, teacher, ...from.at);
  const [rows, dropped] = [new Map<Key, StoredRow>(), new Set<Key>()];
  let [{ at }, letters] = [from, 0];
  for (const { serial, since } of next) {
    const row = db.get<StoredRow>('SELECT * FROM records WHERE serial = ?', serial)!;
    if (row.text) rows.set(row.key, row);
    else if (!rowFor(db, teacher, row.key)) dropped.add(row.key);
    at = [since, serial];
    if ((letters += row.text?.length ?? 0) > PAGE_LETTERS) break;
  }
  for (const key of sent) {
    const row = rows.get(key) ?? rowFor(db, teacher, key);
    if (row) rows.set(key, row);
  }
  const ended = db.all<{ scope: string }>(
    "SELECT scope FROM members WHERE teacher = ? AND role = 'former'",
    teacher,
  );
  return {
    cursor: { ...from, at },
    hasMore: next.length === PAGE_ROWS || letters > PAGE_LETTERS,
    records: [...rows.values()].map(recordIn),
    dropped: [...dropped],
    ended: ended.map(({ scope }) => scope),
  };
}
