import { pinnedSittings } from '../../core/school/commands/classes';
import { isOwn } from '../../core/school/progress';
import type { SchoolRecord } from '../../core/school/records';
import { allLive, keyOf, withChanges, type School } from '../../core/school/school';
import { dropped, unsentIn } from '../../core/sync/copy';
import { caughtUp, inTransaction, NO_REPLICA, writeUpdates, type Replica } from '../school/replica';
import { dispatch, useStore } from '../school/store';
import { updateBackupLog } from '../storage/backup-log';
import { RECORDS, withDatabase } from '../storage/database';
import { changeSettings } from '../storage/settings';
import { hasPass } from './account';
import { syncNow } from './schedule';

/** Moves the classes and sets that this browser kept by itself to the teacher who is signed in. */

/** What pupils did at this device and did not hand in is theirs, and stays for their cards. */
function teachersPart(replica: Replica): SchoolRecord[] {
  const isPupils = (record: SchoolRecord): boolean =>
    'pupil' in record && (record.kind !== 'sitting' || !record.arrival || hasPass(record.pupil));
  const own = unsentIn(replica).filter((record) => !isPupils(record));
  const worked = new Set(own.map((record) => record.kind === 'sitting' && record.assignment));
  // What this browser once erased must not be erased for a colleague.
  return own.filter(
    (record) =>
      record.kind !== 'tombstone' &&
      (record.kind !== 'assignment' || record.givenAt !== undefined || worked.has(record.id)),
  );
}

export const keptInBrowser = (): Promise<School> =>
  withDatabase(async (database) =>
    withChanges(
      new Map(),
      teachersPart(await caughtUp(database.transaction([RECORDS]), NO_REPLICA)),
    ),
  );

/** A record leaves the browser's own storage only once the server has it, and only if it has not changed since. */
const forget = (moved: School): Promise<unknown> =>
  withDatabase((database) =>
    inTransaction(database, [RECORDS], async (transaction) => {
      const replica = await caughtUp(transaction, NO_REPLICA);
      const { bases } = useStore.getState();
      const sittings = allLive(replica.school, 'sitting').filter(isOwn);
      const updates = [...moved].flatMap(([key, sent]) => {
        const record = replica.school.get(key);
        if (!record || !bases.has(key) || JSON.stringify(record) !== JSON.stringify(sent))
          return [];
        if (record.kind === 'sitting' && isOwn(record))
          return { key, record: { ...record, arrival: undefined }, base: undefined };
        return record.kind === 'assignment' &&
          sittings.some(({ assignment }) => assignment === record.id)
          ? { key, record: { ...record, givenAt: undefined }, base: undefined }
          : dropped(keyOf(record));
      });
      return writeUpdates(transaction, replica, updates);
    }),
  );

/** It gives what is left in the browser. */
export async function moveToServer(): Promise<School> {
  const kept = await keptInBrowser();
  // Work under a typed name becomes that pupil's, so that their card shows its stars.
  const pinned = allLive(kept, 'class').flatMap(({ id }) => pinnedSittings(kept, id, Date.now()));
  const records = [...withChanges(kept, pinned).values()];
  await syncNow();
  if (await dispatch({ kind: 'import', records, revive: [] })) {
    await syncNow();
    await forget(kept);
  }
  const left = await keptInBrowser();
  if (left.size === 0) {
    changeSettings({ unexportedSince: 0 });
    updateBackupLog(() => ({ workCameAt: 0 }));
  }
  return left;
}
