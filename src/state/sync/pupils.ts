import type { Cardholder } from '../../core/school/card';
import { areEqual } from '../../core/school/join';
import type { SchoolRecord } from '../../core/school/records';
import { classIdIn, classOf, keyOf, sittingsAt, type School } from '../../core/school/school';
import { SERVER_LIMITS, type Replies } from '../../core/sync/api';
import { droppedFrom } from '../../core/sync/copy';
import { translateNow } from '../../i18n/language';
import { notify } from '../messages/notices';
import { noteClassSolved, renameWorker, unseat, workersNow } from '../school/device';
import { updateCopy, useStore } from '../school/store';
import { dropPasses, hasPass, passesNow, updateAccount, type Pass } from './account';
import { ask, reasonOf } from './ask';
import { bringInStep, sendable, shed, type Party } from './exchange';

/** Each pass keeps one pupil's work in step, and goes once they have left and that work is safe. */

const isWorkOf = (pupil: string, record: SchoolRecord): boolean =>
  'pupil' in record && record.pupil === pupil;

const isKept = ({ key }: Pass): boolean => passesNow().some((pass) => pass.key === key);

const partyOf = (pass: Pass): Party<Replies['work']> => ({
  id: pass.pupil,
  bytes: SERVER_LIMITS.pupilBytes,
  isOwn: (record, school) =>
    record.kind === 'assignment'
      ? sittingsAt(school, record.id).some(({ pupil }) => pupil === pass.pupil)
      : isWorkOf(pass.pupil, record),
  send: (request) => ask('work', request, pass.key),
  isWanted: () => isKept(pass),
  readsFirst: false,
});

const isSeated = (pupil: string): boolean => workersNow().some(({ id }) => id === pupil);

/** A pupil's work, and what came with it and no classmate on this device needs. */
function leavesWith(pupil: string): (record: SchoolRecord, school: School) => boolean {
  const others = passesNow().flatMap((pass) => (pass.pupil === pupil ? [] : classIdIn(pass.pupil)));
  return (record, school) => {
    if (record.kind === 'tombstone') return others.length === 0;
    if (record.kind !== 'assignment') return isWorkOf(pupil, record);
    const { bases } = useStore.getState();
    const isNeeded = sittingsAt(school, record.id).some((own) => own !== bases.get(keyOf(own)));
    return classOf(record) === classIdIn(pupil) && !others.includes(classIdIn(pupil)) && !isNeeded;
  };
}

/** Work that was not sent stays for the pupil's next card, and the pass with it, so that an erasure still reaches it. */
async function release(pass: Pass, isStillOver: () => boolean): Promise<void> {
  const { pupil, key } = pass;
  const isLast = (): boolean =>
    !passesNow().some((other) => other.pupil === pupil && other.key !== key);
  await shed(pupil, leavesWith(pupil), () => isLast() && isStillOver());
  if (!isStillOver()) return;
  if (isLast()) unseat(pupil);
  if (!isLast() || !hasWorkToSend(pass)) dropPasses((other) => other.key === key);
}

async function erase({ pupil }: Pass): Promise<void> {
  unseat(pupil);
  await updateCopy(async (copy) =>
    droppedFrom(
      copy,
      (record) =>
        isWorkOf(pupil, record) ||
        (record.kind === 'assignment' &&
          sittingsAt(copy.school, record.id).length > 0 &&
          !copy.bases.has(keyOf(record)) &&
          sittingsAt(copy.school, record.id).every((own) => own.pupil === pupil)),
    ),
  );
  await shed(pupil, leavesWith(pupil));
  dropPasses((pass) => pass.pupil === pupil);
}

const hasWorkToSend = (pass: Pass): boolean =>
  sendable(useStore.getState(), partyOf(pass)).length > 0;

function follow({ id, name, picture }: Cardholder): void {
  const worker = workersNow().find((own) => own.id === id);
  if (worker?.picture !== undefined && !areEqual(worker, { id, name, picture }))
    renameWorker({ id, name, picture });
}

export async function syncPass(pass: Pass): Promise<void> {
  const hasLeft = (): boolean => !isSeated(pass.pupil) && !hasWorkToSend(pass);
  try {
    if (!hasLeft()) {
      const { holder, isLate, classSolved } = await bringInStep(partyOf(pass));
      const isAnothers = holder && holder.id !== pass.pupil;
      if (isAnothers || (isLate && !hasWorkToSend(pass))) return await release(pass, () => true);
      if (holder) follow(holder);
      if (classSolved !== undefined && isSeated(pass.pupil))
        noteClassSolved(classIdIn(pass.pupil)!, classSolved);
    }
    if (hasLeft()) await release(pass, hasLeft);
  } catch (error) {
    const reason = reasonOf(error);
    if (reason !== 'erased-pupil' && reason !== 'replaced-card') throw error;
    if (
      isSeated(pass.pupil) &&
      !pass.isForLesson &&
      passesNow().filter(({ pupil }) => pupil === pass.pupil).length === 1
    )
      notify({
        topic: 'card',
        until: 'closed',
        lasting: true,
        text: translateNow()(`server.${reason}`),
      });
    await (reason === 'erased-pupil' ? erase(pass) : release(pass, () => true));
  }
}

/** Its pupil must be at the device already, or it would go again at once. */
export function addPasses(added: readonly Pass[]): void {
  if (!added.every(isKept))
    updateAccount(({ passes }) => ({
      passes: [...passes.filter(({ key }) => !added.some((own) => own.key === key)), ...added],
    }));
}

/** Those who are at the device only for a live lesson leave it with that. */
export function endLessonPasses(): void {
  const cards = passesNow().filter(({ isForLesson }) => !isForLesson);
  for (const { id } of workersNow()) if (hasPass(id) && !hasPass(id, cards)) unseat(id);
}
