import { exerciseOfStep } from '../../core/lessons/course-files';
import { catching, Refusal } from '../../core/problem';
import { setsIn } from '../../core/school/commands/sets';
import { join } from '../../core/school/join';
import type { SchoolRecord } from '../../core/school/records';
import { recordsOfRow, RELEASED_STORES } from '../../core/school/released/database';
import { parseProgress, type Carried } from '../../core/school/released/progress';
import { find, withChanges, type School } from '../../core/school/school';
import { isEntry } from '../../core/sets/exhibit';
import { isFields } from '../../core/sets/migrate';
import { sortedBy } from '../../core/tasks/random';
import { reportFailure } from '../messages/failures';
import { RECORDS, withDatabase } from '../storage/database';
import { readLocal } from '../storage/local-store';
import { noteRoster, seatWorkers } from './device';
import { caughtUp, inTransaction, write, type Replica, type Writing } from './replica';

/** Moves what released versions stored into the record. A row leaves its old store in the transaction that writes it anew. */

const PROGRESS = 'dama.progress';

interface Moved {
  readonly replica: Replica;
  /** The rows that cannot be read. They stay where they are. */
  readonly leftBehind: Record<string, unknown[]>;
}

async function moveStores(transaction: Writing, known: Replica): Promise<Moved> {
  const replica = await caughtUp(transaction, known);
  const leftBehind: Moved['leftBehind'] = {};
  const moved: SchoolRecord[] = [];
  let { school } = replica;
  for (const name of RELEASED_STORES.filter((own) => transaction.objectStoreNames.contains(own))) {
    const store = transaction.objectStore(name);
    const rows: unknown[] = await store.getAll();
    for (const row of sortedBy(rows.filter(isFields), ({ at }) => -Number(at ?? 0))) {
      const records = recordsOfRow(name, row, school);
      if (!records) {
        (leftBehind[name] ??= []).push(row);
        continue;
      }
      moved.push(...records);
      school = withChanges(school, records);
      store.delete(String(row.id)).catch(() => undefined);
    }
  }
  return { replica: write(transaction, replica, join(replica.school, moved)), leftBehind };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('bad-file');
  }
}

/** Progress that is damaged is set aside, and progress from a newer version is left alone. */
function readProgress(school: School): Carried | undefined {
  const text = readLocal(PROGRESS);
  if (text === undefined) return undefined;
  const sets = setsIn(school).map(({ entries }) => entries.filter(isEntry));
  const { value, problem } = catching(() =>
    parseProgress(parseJson(text), { sets, exerciseOfStep }),
  );
  if (problem && problem.kind !== 'newer-version') {
    reportFailure('damaged');
    localStorage.setItem(`${PROGRESS}.damaged`, text);
    localStorage.removeItem(PROGRESS);
  }
  return value;
}

/** A window of the released version may have stayed open, and stored more since the first move. */
function besideEarlier(school: School, record: SchoolRecord): SchoolRecord[] {
  if (record.kind !== 'unplaced') return find(school, record.kind, record.id) ? [] : [record];
  const earlier = find(school, 'unplaced', record.id);
  const known = new Set(earlier?.tries.map(String));
  const tries = record.tries.filter((own) => !known.has(String(own)));
  return [
    earlier
      ? { ...earlier, revision: earlier.revision + 1, tries: [...earlier.tries, ...tries] }
      : record,
  ];
}

export async function carryOver(known: Replica): Promise<Moved> {
  let progress: Carried | undefined;
  const moved = await withDatabase((database) =>
    inTransaction(
      database,
      [RECORDS, ...RELEASED_STORES.filter((name) => database.objectStoreNames.contains(name))],
      async (transaction) => {
        const { replica, leftBehind } = await moveStores(transaction, known);
        progress = readProgress(replica.school);
        const records = progress?.records.flatMap((own) => besideEarlier(replica.school, own));
        return { replica: write(transaction, replica, records ?? []), leftBehind };
      },
    ),
  );
  if (progress) {
    localStorage.removeItem(PROGRESS);
    seatWorkers(progress.workers);
    if (progress.roster) noteRoster(progress.roster);
  }
  return moved;
}
