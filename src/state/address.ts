import { create } from 'zustand';
import { parseHash } from '../core/notation/link';

export interface Address {
  readonly screen: string;
  readonly params: URLSearchParams;
}

/** Changes when the user arrives somewhere: by a link, by Back, or through `navigate`. */
export const useAddress = create<Address>(() => parseHash(location.hash));

let retry: ReturnType<typeof setTimeout> | undefined;
const RETRY_AFTER = 500;

addEventListener('hashchange', () => {
  clearTimeout(retry);
  useAddress.setState(parseHash(location.hash));
});

/** Writes the address without announcing it, for a screen that already shows what it says. */
export function record(hash: string, how: 'push' | 'replace' = 'push'): void {
  clearTimeout(retry);
  const href = linkTo(hash);
  if (location.href === href) return;
  try {
    history[`${how}State`](null, '', href);
  } catch {
    // Browsers refuse or ignore changes that come too fast.
  }
  if (location.href !== href) retry = setTimeout(() => record(hash, how), RETRY_AFTER);
}

export function navigate(hash: string, how?: 'push' | 'replace'): void {
  record(hash, how);
  useAddress.setState(parseHash(hash));
}

let hasTravelled = false;
useAddress.subscribe(() => (hasTravelled = true));

/** Back, unless that would leave the app. */
export function goBack(fallback: string): void {
  if (hasTravelled) history.back();
  else navigate(fallback, 'replace');
}

export const linkTo = (hash: string): string => new URL(hash, location.href).href;

/** Whether a link to this copy of Dama can be opened on another device. */
export const isReachable = (): boolean =>
  location.protocol !== 'file:' && !/^(localhost|127\.|\[::1\])/.test(location.hostname);
