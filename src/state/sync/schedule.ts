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

async function turn(): Promise<void> {
  await withWords(schoolLoaded).catch(() => undefined);
  const jobs = teacherOfTab ? [syncTeacher] : passesNow().map((pass) => () => syncPass(pass));
  let trouble: Reason | undefined;
  for (const job of jobs) await job().catch((error: unknown) => (trouble = reasonOf(error)));
  if (trouble === useStatus.getState().trouble) return;
  useStatus.setState({ trouble, isLoading: false });
  if (teacherOfTab) tellTeacher(trouble);
}

let [running, next]: [Promise<void>, Promise<void> | undefined] = [Promise.resolve(), undefined];
let timer: ReturnType<typeof setTimeout> | undefined;

/** It ends after a turn that began after the call, whether or not that reached the server. */
export function syncNow(): Promise<void> {
  return (next ??= running.then(() => {
    next = undefined;
    clearTimeout(timer);
    return (running = turn().finally(() => {
      const wait = useStatus.getState().trouble === 'unreachable' ? RETRY : POLL;
      timer = setTimeout(
        () => void syncNow(),
        document.hidden ? HIDDEN : wait * (0.8 + 0.4 * Math.random()),
      );
    }));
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
