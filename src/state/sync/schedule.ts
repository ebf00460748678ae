import { SERVER_LIMITS, type Reason } from '../../core/sync/api';
import { makeHash } from '../../core/notation/link';
import { translateNow, withWords } from '../../i18n/language';
import { dismissTopic, notify } from '../messages/notices';
import { navigate } from '../routing/address';
import { useDevice } from '../school/device';
import { schoolLoaded, useStore } from '../school/store';
import { passesNow, teacherOfTab, useAccount } from './account';
import { reasonOf } from './ask';
import { syncPass } from './pupils';
import { useStatus } from './status';
import { syncTeacher } from './teacher';
import { shallow } from 'zustand/shallow';

/** When this window speaks to the server: at each change here, and every so often for changes there. */

/** A teacher may be watching the marks come in. A pupil waits only for new homework. */
const POLL = teacherOfTab ? 3000 : 20_000;
const [RETRY, HIDDEN] = [3000, 60_000];

function tellTeacher(trouble: Reason | undefined): void {
  const t = translateNow();
  if (!trouble || trouble === 'unreachable') return dismissTopic('server');
  const action = { label: t('account.signIn'), run: () => navigate(makeHash('sign-in')) };
  const text = t(`server.${trouble}`, SERVER_LIMITS);
  notify({
    topic: 'server',
    until: 'closed',
    lasting: true,
    text,
    ...(trouble === 'signed-out' && { action }),
  });
}

async function teachersTurn(): Promise<boolean> {
  const trouble = await syncTeacher().then(() => undefined, reasonOf);
  if (trouble !== useStatus.getState().trouble) {
    useStatus.setState({ trouble, isLoading: false });
    tellTeacher(trouble);
  }
  return trouble !== 'unreachable';
}

async function pupilsTurn(): Promise<boolean> {
  const troubles: Record<string, Reason> = {};
  for (const pass of passesNow())
    await syncPass(pass).catch((error: unknown) => (troubles[pass.pupil] = reasonOf(error)));
  if (!shallow(troubles, useStatus.getState().troubles)) useStatus.setState({ troubles });
  return !Object.values(troubles).includes('unreachable');
}

async function turn(): Promise<void> {
  await withWords(schoolLoaded).catch(() => undefined);
  const isReached = await (teacherOfTab ? teachersTurn() : pupilsTurn());
  // A class's tablets should not all come back at one moment.
  const wait = (isReached ? POLL : RETRY) * (0.8 + 0.4 * Math.random());
  timer = setTimeout(() => void syncNow(), document.hidden ? HIDDEN : wait);
}

let [running, next]: [Promise<void>, Promise<void> | undefined] = [Promise.resolve(), undefined];
let timer: ReturnType<typeof setTimeout> | undefined;

/** It ends after a turn that began after the call, whether or not that reached the server. */
export function syncNow(): Promise<void> {
  return (next ??= running.then(() => {
    next = undefined;
    clearTimeout(timer);
    return (running = turn());
  }));
}

let isKept = false;

export function keepInStep(): void {
  if (isKept) return;
  isKept = true;
  const soon = (): void => void syncNow();
  // What the server has just sent changes both, and needs no answer.
  useStore.subscribe(
    ({ school, bases }, before) => school !== before.school && bases === before.bases && soon(),
  );
  useAccount.subscribe(soon);
  useDevice.subscribe(({ turn: count }, before) => count !== before.turn && soon());
  addEventListener('online', soon);
  document.addEventListener('visibilitychange', soon);
  soon();
}
