import { Denial, SERVER_LIMITS, type News, type Session } from '../../core/sync/api';
import { unsentIn } from '../../core/sync/copy';
import { schoolLoaded, useStore } from '../school/store';
import { changeSettings } from '../storage/settings';
import { hidePage, teachersKey, updateAccount } from './account';
import { ask } from './ask';
import { bringInStep, shed, type Party } from './exchange';
import { find } from '../../core/school/school';
import { translateNow } from '../../i18n/language';
import { makeHash } from '../../core/notation/link';
import { navigate } from '../routing/address';
import { notify } from '../messages/notices';

function tellOfEnded(news: News): News {
  for (const own of news.ended.flatMap((id) => find(useStore.getState().bases, 'class', id) ?? []))
    notify({
      topic: own.id,
      until: 'closed',
      lasting: true,
      text: translateNow()('colleagues.ended', own),
    });
  return news;
}

/** A teacher's copy is all theirs. */
const TEACHER: Party = {
  id: 'teacher',
  bytes: SERVER_LIMITS.teacherBytes,
  isOwn: () => true,
  send: (request) => ask('sync', request).then(tellOfEnded),
  isWanted: () => !!teachersKey(),
  readsFirst: true,
};

const setKey = (key: string): void =>
  updateAccount(({ teacher }) => ({ teacher: teacher && { ...teacher, key } }));

/** The copy stays on the disk for that teacher's next sign-in, and nothing shows it until then. */
function putCopyAway(): void {
  changeSettings({ hasOpenRoom: false, lastClass: undefined, lastSet: '' });
  updateAccount(() => ({ teacher: undefined }));
}

/** A browser that is no longer let in keeps nothing that the server has, unless that server has lost it. */
export async function syncTeacher(): Promise<void> {
  const key = teachersKey();
  if (!key) throw new Denial('signed-out');
  try {
    await bringInStep(TEACHER);
  } catch (error) {
    if (error instanceof Denial && error.reason === 'signed-out' && key === teachersKey()) {
      setKey('');
      await shed(TEACHER.id, TEACHER.isOwn, (cursor) => cursor?.epoch === error.epoch);
      if (useStore.getState().bases.size > 0) {
        navigate(makeHash('sign-in'), 'replace');
        putCopyAway();
      }
    }
    throw error;
  }
}

const MOST_MARKS = 50;

/** The page then loads again, with that teacher's copy. */
export async function beginSession({ id, name, key, mark }: Session): Promise<void> {
  // What an earlier release stored moves into the device's own copy first.
  await schoolLoaded;
  updateAccount(({ marks }) => ({
    teacher: { id, name, key },
    marks: [...new Set([mark, ...marks])].slice(0, MOST_MARKS),
  }));
}

export const countUnsent = (): number => unsentIn(useStore.getState()).length;

/** Changes that the server has not taken stay in this browser, for that teacher's next sign-in. */
export async function signOut(): Promise<void> {
  const key = teachersKey();
  hidePage();
  // No other window may fetch the classes again while they are dropped.
  setKey('');
  if (key) {
    ask('sign-out', {}, key).catch(() => undefined);
    await shed(TEACHER.id, TEACHER.isOwn).catch(() => undefined);
  }
  putCopyAway();
}
