import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { catching, type Problem } from '../../core/problem';
import type { Command } from '../../core/school/commands/reduce';
import { WORK_COMMANDS } from '../../core/school/commands/work';
import { NO_SCHOOL, withChanges, type School } from '../../core/school/school';
import { translateNow } from '../../i18n/language';
import { describeProblem } from '../../i18n/problems';
import { newId } from '../ids';
import { reportFailure } from '../messages/failures';
import { notify } from '../messages/notices';
import { CURSORS, RECORDS, withDatabase } from '../storage/database';
import { noteChange } from '../storage/backup-log';
import { keepOrders, leftOrders } from './journal';
import {
  caughtUp,
  changesBy,
  commit,
  inTransaction,
  NO_REPLICA,
  writeUpdates,
  type Order,
} from './replica';
import { readLocal } from '../storage/local-store';
import type { IDBPObjectStore } from 'idb';
import type { Copy, Update } from '../../core/sync/copy';
import { COPY, teacherOfTab } from '../sync/account';

/** The school's record as this window shows it: what is stored, and on top of that what is on its way there. */

interface Store {
  readonly school: School;
  /** What a school's server has confirmed of it. */
  readonly bases: School;
  readonly isLoaded: boolean;
  /** What is stored and cannot be read, by the list of a backup that it goes into. */
  readonly unreadable: Readonly<Record<string, readonly unknown[]>>;
  /** Storage is full or blocked, so some changes will not outlive the page. */
  readonly isVolatile: boolean;
}

export const useStore = create<Store>(() => ({
  school: NO_SCHOOL,
  bases: NO_SCHOOL,
  isLoaded: false,
  unreadable: {},
  isVolatile: false,
}));

export const schoolNow = (): School => useStore.getState().school;

/** A list or an object that is picked renders again only when one of its items changes. */
export const useSchool = <Value>(pick: (school: School) => Value): Value =>
  useStore(useShallow(({ school }) => pick(school)));

export const useWholeSchool = (): School => useStore(({ school }) => school);
export const useIsLoaded = (): boolean => useStore(({ isLoaded }) => isLoaded);
export const countUnreadable = ({ unreadable }: Store): number =>
  Object.values(unreadable).flat().length;
export const useUnreadableCount = (): number => useStore(countUnreadable);

let replica = NO_REPLICA;
let leftBehind: Store['unreadable'] = {};
/** On screen but not yet in storage. Those that it could not take are tried again with the next. */
const pending: Order[] = [];
const refused = new Set<string>();
const otherWindows = new BroadcastChannel(`${COPY}-record`);

function show(change: Partial<Store> = {}): void {
  const school = pending.reduce(
    (own, order) =>
      withChanges(own, catching(() => changesBy({ ...replica, school: own }, order)).value ?? []),
    replica.school,
  );
  const records = [...replica.unreadable.values()].map(({ record }) => record);
  useStore.setState({
    school,
    bases: replica.bases,
    unreadable: { ...leftBehind, records },
    ...change,
  });
}

const tell = (problem: Problem): void =>
  notify({
    topic: 'refused',
    lasting: true,
    until: 'closed',
    text: describeProblem(translateNow(), problem),
  });

async function flush(): Promise<boolean> {
  const orders = [...pending];
  if (orders.length === 0) return true;
  try {
    const committed = await withDatabase((database) => commit(database, replica, orders), COPY);
    replica = committed.replica;
    for (const [id, problem] of committed.refusals) {
      refused.add(id);
      tell(problem);
    }
  } catch {
    if (!useStore.getState().isVolatile) reportFailure('unsaved');
    useStore.setState({ isVolatile: true });
    return false;
  }
  pending.splice(0, orders.length);
  show({ isVolatile: false });
  otherWindows.postMessage('changed');
  return true;
}

const catchUp = (): Promise<void> =>
  withDatabase(async (database) => {
    const transaction = database.transaction([RECORDS]);
    [replica] = await Promise.all([caughtUp(transaction, replica), transaction.done]);
  }, COPY);

/** Whether a released version has left its progress or its stores here. */
const hasReleasedData = async (): Promise<boolean> =>
  readLocal('dama.progress') !== undefined ||
  withDatabase(async ({ objectStoreNames }) => objectStoreNames.contains('sets'));

/** A device that never had a released version never loads its readers. */
async function carryOver(): Promise<void> {
  if (teacherOfTab || !(await hasReleasedData())) return;
  const carried = await import('./carry-over').catch(() => reportFailure('load'));
  if (carried) ({ replica, leftBehind } = await carried.carryOver(replica));
}

async function load(): Promise<void> {
  const { orders, forget } = leftOrders();
  pending.unshift(...orders);
  try {
    await catchUp();
    await carryOver();
  } catch {
    reportFailure('unsaved');
    useStore.setState({ isVolatile: true });
  }
  if (await flush()) forget();
  show({ isLoaded: true });
}

let queue: Promise<unknown> = load();
export const schoolLoaded = queue;

function refresh(): void {
  queue = queue.then(catchUp).then(
    () => show(),
    () => undefined,
  );
}
otherWindows.addEventListener('message', refresh);
// A page that the browser had put to sleep has heard nothing.
addEventListener('pageshow', ({ persisted }) => persisted && refresh());
addEventListener('pagehide', () => keepOrders(pending));
addEventListener('beforeunload', (event) => {
  const mayNotFit = pending.some(({ command }) =>
    ['import', 'add-sets', 'add-entries'].includes(command.kind),
  );
  if (mayNotFit || (pending.length > 0 && useStore.getState().isVolatile)) event.preventDefault();
});

/** Stores what has passed between this copy and the server, once all commands before it are stored. */
export function updateCopy(
  work: (
    copy: Copy,
    cursors: IDBPObjectStore<unknown, string[], typeof CURSORS, 'readwrite'>,
  ) => Promise<readonly Update[]>,
): Promise<void> {
  const updating = queue.then(async () => {
    const before = replica;
    replica = await withDatabase(
      (database) =>
        inTransaction(database, [RECORDS, CURSORS], async (transaction) => {
          const copy = await caughtUp(transaction, replica);
          return writeUpdates(
            transaction,
            copy,
            await work(copy, transaction.objectStore(CURSORS)),
          );
        }),
      COPY,
    );
    if (replica === before) return;
    show();
    otherWindows.postMessage('changed');
  });
  queue = updating.catch(() => undefined);
  return updating;
}

let hasAskedToPersist = false;

function noteTeachersChange({ kind }: Command): void {
  // Neither a pupil nor a teacher with a server is asked for anything, or reminded to export.
  if (kind in WORK_COMMANDS || teacherOfTab) return;
  // Without this, a browser that is short of room may clear the record.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
  noteChange(kind === 'receive');
}

interface Sent {
  /** Why it was refused. */
  readonly problem?: Problem;
  /** Whether storage took it. */
  readonly saving: Promise<boolean>;
}

/** Shows a command's changes at once, and stores them. Commands with no `await` between them share a transaction. */
export function submit(command: Command): Sent {
  const order = { id: newId(), at: Date.now(), command };
  const { school, isLoaded } = useStore.getState();
  const { value: changes, problem } = catching(() => changesBy({ ...replica, school }, order));
  if (problem) return { problem, saving: Promise.resolve(false) };
  if (changes.length > 0 || !isLoaded) {
    pending.push(order);
    useStore.setState({ school: withChanges(school, changes) });
    noteTeachersChange(command);
  }
  const flushing = queue.then(flush);
  queue = flushing;
  return { saving: flushing.then((isSaved) => isSaved && !refused.delete(order.id)) };
}

/** The same, for a caller that has no place of its own to show a refusal. */
export function dispatch(command: Command): Promise<boolean> {
  const { problem, saving } = submit(command);
  if (problem) tell(problem);
  return saving;
}
