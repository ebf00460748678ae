import { clearFailure, reportFailure } from '../messages/failures';
import { readFromTab, writeToTab } from '../storage/tab-storage';

/** The browser's address bar, which follows the screen as fast and as far as the browser allows. */

export type How = 'push' | 'replace';

/** Browsers drop an address of a megabyte or two. A longer one stays in the tab, under a short one. */
const LONGEST_ADDRESS = 500_000;
const STAND_IN = /^#\/\w+\?kept=1$/;

export function shortened(hash: string): string {
  if (hash.length <= LONGEST_ADDRESS) return hash;
  const standIn = `${hash.slice(0, hash.indexOf('?'))}?kept=1`;
  if (writeToTab(standIn, hash)) clearFailure('too-long');
  else reportFailure('too-long');
  return standIn;
}

export const lengthened = (hash: string): string =>
  (STAND_IN.test(hash) && readFromTab(hash)) || hash;

/**
 * Older Safari throws at 100 writes in 30 seconds, and a fast replay gets there. So steps slow to a
 * trickle after half of those, which leaves room for edits.
 */
const BUDGET = { writes: 98, steps: 50, milliseconds: 30_000 };
const TRICKLE = 750;

/** A link makes an entry with no state, so this tells Back and Forward from one. */
const OWN_ENTRY = 'dama';

export const isAtOwnEntry = (): boolean => history.state === OWN_ENTRY;

let recent: number[] = [];
/** What the bar has yet to show. Steps after an edit that waits are written with it. */
let behind: { hash: string; how: How } | undefined;
/** The bar as Dama last read or wrote it. A link changes it a moment before Dama hears of that. */
let known = location.hash;
/** The browser is on its way to the entry before, and nothing can be written until it is there. */
let isReturning = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function catchUp(isUrgent: boolean): void {
  clearTimeout(timer);
  // A link that Dama has yet to hear of must not be written over.
  if (!behind || isReturning || location.hash !== known) return;
  const now = performance.now();
  recent = recent.filter((time) => now - time < BUDGET.milliseconds);
  const isDue = isUrgent || recent.length < BUDGET.steps || now - recent.at(-1)! >= TRICKLE;
  try {
    if (isDue && recent.length < BUDGET.writes) {
      const { href } = new URL(shortened(behind.hash), location.href);
      if (location.href !== href) {
        recent.push(now);
        history[`${behind.how}State`](OWN_ENTRY, '', href);
        known = location.hash;
      }
      if (location.href === href) behind = undefined;
    }
  } catch {
    // It is tried again below.
  }
  if (behind) timer = setTimeout(() => catchUp(false), TRICKLE);
}

export function showInBar(hash: string, how: How): void {
  // Back must find the entry that is left as it was last seen.
  if (how === 'push') catchUp(true);
  behind = { hash, how: behind?.how === 'push' ? 'push' : how };
  catchUp(how === 'push');
}

/** Leaves the present entry for the one before, which then shows `hash`. Replacing it would leave two alike. */
export function returnInBar(hash: string): void {
  if (behind?.how === 'push') return showInBar(hash, 'replace');
  [behind, isReturning] = [{ hash, how: 'replace' }, true];
  history.back();
}

/** Whether the bar's change to `url` was that return. A quick Back may have left it again, and is not written over. */
export function hasReturned(url: string): boolean {
  if (!isReturning) return false;
  [isReturning, known] = [false, new URL(url).hash];
  catchUp(true);
  return true;
}

/** The bar has changed by itself, so whatever waited is out of date. */
export function readBar(): string {
  behind = undefined;
  known = location.hash;
  return lengthened(location.hash);
}

/** What the screen showed when the page was reloaded, even if the bar had not caught up. */
export function firstAddress(): string {
  const [bar, screen] = readFromTab('behind')?.split('\n') ?? [];
  writeToTab('behind', '');
  if (!screen || bar !== location.hash) return readBar();
  showInBar(lengthened(screen), 'replace');
  return lengthened(screen);
}

export const keepForReload = (hash: string): void =>
  void writeToTab('behind', `${known}\n${shortened(hash)}`);
