import { create } from 'zustand';
import { parseHash, SCREEN_IDS, type ScreenId } from '../core/notation/link';
import { parseFlag } from './params';

export interface Address {
  readonly hash: string;
  readonly screen: ScreenId;
  /** It names no screen of Dama's, so the first one stands in. */
  readonly isUnknown: boolean;
  readonly params: URLSearchParams;
  readonly isPresenting: boolean;
  /** Whether it took the place of the address before it, as a step does. */
  readonly isStep: boolean;
}

type How = 'push' | 'replace';

function addressOf(hash: string, how?: How): Address {
  const { screen: name, params } = parseHash(hash);
  const screen = SCREEN_IDS.find((id) => id === (name || 'captures'));
  return {
    hash,
    screen: screen ?? 'captures',
    isUnknown: !screen,
    params,
    isPresenting: screen === 'present' || parseFlag(params, 'present'),
    isStep: how === 'replace',
  };
}

/** The one owner of what is on screen. The browser's address bar follows it as fast as it allows. */
export const useAddress = create<Address>(() => addressOf(location.hash));

/** An entry of the history knows whether the one before it is Dama's too. */
const FOLLOWING = 'following';
if (history.state === null) history.replaceState('first', '');

/** Safari throws at 100 changes in ten seconds and Chromium ignores them at 200. A fast replay gets there. */
const BUDGET = { writes: 80, milliseconds: 10_000 };
const RETRY_AFTER = 600;

let recentWrites: number[] = [];
let waiting: { how: How; timer: ReturnType<typeof setTimeout> } | undefined;

function write(hash: string, how: How, isOverdue = false): void {
  clearTimeout(waiting?.timer);
  waiting = undefined;
  const [href, now] = [new URL(hash, location.href).href, performance.now()];
  recentWrites = recentWrites.filter((time) => now - time < BUDGET.milliseconds);
  const mayWrite =
    how === 'push' ||
    isOverdue ||
    recentWrites.length < BUDGET.writes ||
    now - recentWrites.at(-1)! > RETRY_AFTER;
  if (location.href !== href && mayWrite) {
    recentWrites.push(now);
    try {
      history[`${how}State`](how === 'push' ? FOLLOWING : history.state, '', href);
    } catch {
      // It is tried again below.
    }
  }
  if (location.href !== href)
    waiting = { how, timer: setTimeout(() => write(hash, how, true), RETRY_AFTER) };
}

addEventListener('hashchange', () => {
  clearTimeout(waiting?.timer);
  waiting = undefined;
  useAddress.setState(addressOf(location.hash));
  if (history.state === null) history.replaceState(FOLLOWING, '');
});

const unwritten: { before: string; hash: string; how: How }[] = [];

function writeAll(): void {
  for (const { before, hash, how } of unwritten.splice(0)) {
    if (waiting && how === 'push') write(before, waiting.how, true);
    write(hash, waiting?.how === 'push' ? 'push' : how);
  }
}

export function navigate(hash: string, how: How = 'push'): void {
  const before = useAddress.getState().hash;
  if (hash === before) return;
  unwritten.push({ before, hash, how });
  useAddress.setState(addressOf(hash, how));
  // The history keeps the browser busy, so the render and its questions to the worker go first.
  queueMicrotask(writeAll);
}

/** Whether Back stays within the app. */
export function canGoBack(): boolean {
  writeAll();
  return history.state === FOLLOWING;
}

export function goBack(fallback: string): void {
  if (canGoBack()) history.back();
  else navigate(fallback, 'replace');
}
