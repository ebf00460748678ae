import * as v from 'valibot';
import type { Teacher } from '../../core/sync/api';
import { useHasJoined } from '../live/role';
import { useAddress, type Address } from '../routing/address';
import { isPupilsLink, CHILDRENS_SCREENS } from '../routing/visitor';
import { DEVICE } from '../storage/database';
import { localStore, readLocal } from '../storage/local-store';
import { readFromTab, writeToTab } from '../storage/tab-storage';
import { looseName } from '../../core/school/names';
import { digest } from '../../core/tasks/random';

/** Who this browser is to a school's server: a teacher, some pupils, or nobody. */

const PassSchema = v.object({
  pupil: v.string(),
  /** A card's code, or what a tap on the pupil's name gave for one lesson. */
  key: v.string(),
  isForLesson: v.boolean(),
});
export type Pass = v.InferOutput<typeof PassSchema>;

export const { use: useAccount, update: updateAccount } = localStore(
  'dama.server',
  v.object({
    /** The key is empty once the server has ended the session. */
    teacher: v.optional(v.object({ id: v.string(), name: v.string(), key: v.string() })),
    /** Of every teacher who has signed in here. */
    marks: v.optional(v.array(v.string()), []),
    /** Of those at the device, and of those whose work it has yet to send. */
    passes: v.optional(v.array(PassSchema), []),
  }),
);

/** It holds with no network too. */
export const hasUsedServer = (): boolean => readLocal('dama.server') !== undefined;

export const passesNow = (): readonly Pass[] => useAccount.getState().passes;

export const hasPass = (pupil: string, passes = passesNow()): boolean =>
  passes.some((pass) => pass.pupil === pupil);

export function dropPasses(isGone: (pass: Pass) => boolean): void {
  if (passesNow().some(isGone))
    updateAccount(({ passes }) => ({ passes: passes.filter((pass) => !isGone(pass)) }));
}

const PUPILS_TAB = 'pupil';

/** A teacher may try a card, a link or a room in their own browser. That tab is then a pupil's, until it leaves their screens. */
function teacherAt(address: Address): Teacher | undefined {
  const isPupils =
    isPupilsLink(address) ||
    useHasJoined.getState() ||
    (CHILDRENS_SCREENS.includes(address.screen) && readFromTab(PUPILS_TAB) === '1');
  const { teacher } = useAccount.getState();
  if (teacher) writeToTab(PUPILS_TAB, isPupils ? '1' : '');
  return isPupils ? undefined : teacher;
}

/** It holds for the page's life, since the page has one copy of the record. */
export const teacherOfTab = teacherAt(useAddress.getState());

/** The name of that copy's database. A teacher whom a restored server has lost comes back with a new id, but their old name. */
export const COPY = teacherOfTab ? `${DEVICE}.${digest(looseName(teacherOfTab.name))}` : DEVICE;

export function teachersKey(): string {
  const { teacher } = useAccount.getState();
  return teacher && teacher.id === teacherOfTab?.id ? teacher.key : '';
}

/** The page still has a teacher's copy, but no longer their session. */
export const isSignedOut = (): boolean => !!teacherOfTab && !teachersKey();

export const useIsSignedOut = (): boolean => useAccount(isSignedOut);

/** Nothing can be typed into a page that is about to load again. */
export const hidePage = (): void => void (document.body.hidden = true);

function follow(): void {
  if (teacherAt(useAddress.getState())?.id === teacherOfTab?.id) return;
  hidePage();
  // The address bar follows the screen a moment later.
  setTimeout(() => location.reload());
}
useAddress.subscribe(follow);
useAccount.subscribe(follow);
