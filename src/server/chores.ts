import { statSync } from 'node:fs';
import { planOf } from '../core/judge/find-plan';
import { verdictOn } from '../core/judge/verdict';
import type { Verdict } from '../core/school/grades';
import { isKind, keyFor } from '../core/school/school';
import { isHint, type TryOutcome, type Step } from '../core/school/steps';
import type { Entry } from '../core/sets/entry';
import { exerciseKey } from '../core/sets/exercise';
import { parseStudyEntry } from '../core/sets/study-entry';
import { finish } from '../core/tasks/task';
import { LATE_WORK } from './people/passes';
import { hasTeachers } from './people/teachers';
import { putRow, recordAt, recordIn, type StoredRow } from './record/rows';
import { keepDatedBackups } from './storage/backups';
import type { Database } from './storage/database';
import type { DataFolder } from './storage/folder';
import { catching } from '../core/problem';

/** The slow work of a server, which a thread of its own does. */

/** SQLite overwrites what it deletes, but moving rows leaves copies in its pages. Only rewriting the file clears those. */
export async function vacuum(db: Database): Promise<void> {
  const state = (): { owes_vacuum: number } => db.get('SELECT owes_vacuum FROM school')!;
  const { owes_vacuum: owed } = state();
  if (!owed) return;
  db.exec('VACUUM');
  const [{ busy } = { busy: 1 }] = db.all<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)');
  // An erasure that came meanwhile is still owed.
  if (!busy)
    await db.write(() => db.run('UPDATE school SET owes_vacuum = max(0, owes_vacuum - ?)', owed));
}

const OUTCOMES: Record<Verdict['kind'], TryOutcome> = {
  solved: 'solved',
  onward: 'onward',
  unsettled: 'unsettled',
  wrong: 'mistake',
  illegal: 'mistake',
};

/** Equal tries are judged once. */
function judgeOfAll(): (entry: Entry, step: Step) => TryOutcome {
  const judges = new Map<string, (step: Step) => TryOutcome>();
  function judgeOf(entry: Entry): (step: Step) => TryOutcome {
    const { study } = parseStudyEntry(entry);
    const [plan, known] = [finish(planOf(study)), new Map<Step, TryOutcome>()];
    return (step) => {
      if (plan.goal && !known.has(step))
        known.set(step, OUTCOMES[finish(verdictOn(study, plan, step)).kind]);
      return known.get(step) ?? 'unsettled';
    };
  }
  return (entry, step) => {
    const key = exerciseKey(entry);
    if (!judges.has(key)) judges.set(key, judgeOf(entry));
    return isHint(step) ? 'hint' : judges.get(key)!(step);
  };
}

/** A sitting waits for its assignment, which may come in a later request. */
const NEXT_UNJUDGED = `
  SELECT * FROM records AS own WHERE is_unjudged = 1 AND EXISTS (
    SELECT 1 FROM records WHERE key = 'assignment/' || (own.text ->> 'assignment')
    AND +scope = own.scope AND text ->> 'kind' = 'assignment')
  ORDER BY serial`;

/** A vacuum holds up all writes, for about a second at this size. A larger file gets one an hour at most. */
const QUICK_TO_VACUUM = 100 * 2 ** 20;

export const hasChores = (db: Database): boolean =>
  (!!db.get('SELECT 1 FROM school WHERE owes_vacuum') &&
    statSync(db.file).size < QUICK_TO_VACUUM) ||
  !!db.get(NEXT_UNJUDGED);

/** Gives handed-in tries their outcomes, so that a pupil's card shows the stars for them. */
export async function judgeHandIns(db: Database, between: () => Promise<void>): Promise<void> {
  const judge = judgeOfAll();
  for (let row = db.get<StoredRow>(NEXT_UNJUDGED); row; row = db.get<StoredRow>(NEXT_UNJUDGED)) {
    const { serial, scope } = row;
    const sitting = recordIn(row);
    if (sitting.kind !== 'sitting') return;
    const table = recordAt(db, scope, keyFor('assignment', sitting.assignment));
    const attempts = sitting.attempts.map((attempt) => {
      const entry = isKind(table, 'assignment') && table.entries[attempt.position];
      if (attempt.outcome || !attempt.step) return attempt;
      return {
        ...attempt,
        outcome: (entry && catching(() => judge(entry, attempt.step)).value) || 'unsettled',
      };
    });
    await db.write(() => {
      // One that has changed meanwhile comes up again.
      const same = db.get<StoredRow>('SELECT * FROM records WHERE serial = ?', serial);
      if (same) putRow(db, scope, { ...sitting, attempts }, same);
    });
    await between();
  }
}

function forgetExpired(db: Database): void {
  for (const table of ['sessions', 'invitations'])
    db.run(`DELETE FROM ${table} WHERE ends_at < ?`, Date.now());
  // A tablet that comes back within a year still hears that its pupil was erased.
  db.run('DELETE FROM passes WHERE room NOT NULL AND ends_at < ?', Date.now() - 12 * LATE_WORK);
}

/** One that fails, as on a full disk, does not hold up the others. */
export async function doChores(folder: DataFolder): Promise<void> {
  const db = folder.database();
  const chores = {
    erasing: () => vacuum(db),
    backup: () => hasTeachers(db) && keepDatedBackups(folder),
    tidying: () => db.write(() => forgetExpired(db)),
    judging: () =>
      judgeHandIns(db, async () =>
        statSync(db.file).size < QUICK_TO_VACUUM ? vacuum(db) : undefined,
      ),
  };
  for (const [name, chore] of Object.entries(chores))
    try {
      await chore();
    } catch (error) {
      console.error(
        `The ${name} failed, and will be tried again.`,
        error instanceof Error ? error.message : error,
      );
    }
}
