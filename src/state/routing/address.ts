import { create } from 'zustand';
import { parseHash, SCREEN_IDS, type ScreenId } from '../../core/notation/link';
import {
  firstAddress,
  hasReturned,
  isAtOwnEntry,
  keepForReload,
  readBar,
  returnInBar,
  showInBar,
  type How,
} from './address-bar';
import { readFromTab, writeToTab } from '../storage/tab-storage';
import { parseFlag } from './params';

export interface Address {
  readonly hash: string;
  readonly screen: ScreenId;
  /** It names no screen of Dama's, so the first one stands in. */
  readonly isUnknown: boolean;
  readonly params: URLSearchParams;
  readonly isPresenting: boolean;
  /** How Dama went there. It is missing after Back, Forward or a link. */
  readonly how: How | undefined;
  /** Back or Forward led to an address that Dama wrote. */
  readonly isReturn: boolean;
}

function addressOf(hash: string, how?: How, isReturn = false): Address {
  const { screen: name, params } = parseHash(hash);
  // A link that names an opponent is a game to play, under either address.
  const wanted = name === 'play' && params.has('dama') ? 'game' : name || 'captures';
  const screen = SCREEN_IDS.find((id) => id === wanted);
  return {
    hash,
    screen: screen ?? 'captures',
    isUnknown: !screen,
    params,
    isPresenting: screen === 'present' || parseFlag(params, 'present'),
    how,
    isReturn,
  };
}

/** The entry before this one is the screen that the presentation was started from. */
let isOneStepIn = readFromTab('stepped-in') === location.hash;

/** The one owner of what is on screen. */
export const useAddress = create<Address>(() => addressOf(firstAddress()));

/** That screen's address, so that Forward from it is known as the same step. */
let origin: string | undefined;

useAddress.subscribe(({ isPresenting, how, isReturn }, before) => {
  if (how === 'replace' && isPresenting) return;
  isOneStepIn = isPresenting && !before.isPresenting && (!isReturn || before.hash === origin);
  if (isOneStepIn) origin = before.hash;
});

addEventListener('hashchange', ({ newURL }) => {
  if (hasReturned(newURL)) return;
  const [bar, isReturn] = [readBar(), isAtOwnEntry()];
  // Moves that were made in a presentation are in the history, and Back must not start it again.
  const hash =
    isReturn && !useAddress.getState().isPresenting ? bar.replace('&present=1', '') : bar;
  if (hash !== bar) showInBar(hash, 'replace');
  useAddress.setState(addressOf(hash, undefined, isReturn));
});

/** Saves when the page goes, and again for an edit that is only handed in then, such as the last words typed. */
export function saveOnLeaving(save: () => void): void {
  addEventListener('pagehide', () => {
    save();
    addEventListener('pageshow', useAddress.subscribe(save), { once: true });
  });
}

saveOnLeaving(() => {
  keepForReload(useAddress.getState().hash);
  writeToTab('stepped-in', isOneStepIn ? location.hash : '-');
});

const unshown: (() => void)[] = [];

export function navigate(hash: string, how: How = 'push'): void {
  if (hash === useAddress.getState().hash) return;
  const address = addressOf(hash, how);
  const returns = isOneStepIn && how === 'replace' && !address.isPresenting;
  unshown.push(() => (returns ? returnInBar(hash) : showInBar(hash, how)));
  useAddress.setState(address);
  // The history keeps the browser busy, so the render and its questions to the worker go first.
  queueMicrotask(() => {
    for (const show of unshown.splice(0)) show();
  });
}
