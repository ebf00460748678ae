import { useLayoutEffect } from 'react';
import { makeHash, parseHash, type Query, type ScreenId } from '../../core/notation/link';
import { catching, Refusal, type Problem } from '../../core/problem';
import { navigate, useAddress, type Address } from './address';
import { reuse } from './reuse';
import { forgetVisit } from './visits';

/** How one screen's view is written in the address. */
interface PageFormat<Page> {
  /**
   * With no parameters it must not refuse. `last` is what the screen showed before, and `complain`
   * is for a fault that leaves the rest of the page usable.
   */
  readonly parse: (
    params: URLSearchParams,
    last: Page | undefined,
    complain: (problem: Problem) => void,
  ) => Page;
  readonly make: (page: Page) => Query;
}

interface Parsed<Page> {
  readonly page: Page;
  readonly problem: Problem | undefined;
}

/** A screen's view. It keeps no state of its own: it reads the address, and changes go there. */
export class PageStore<Page extends object> {
  private read: (Parsed<Page> & { readonly address: Address }) | undefined;

  constructor(
    readonly screen: ScreenId,
    private readonly format: PageFormat<Page>,
  ) {}

  /** While another screen is open, this is what the screen showed last. */
  readonly parsed = (): Parsed<Page> => {
    const address = useAddress.getState();
    const isOwn = address.screen === this.screen;
    if (this.read && (this.read.address === address || !isOwn)) return this.read;
    const last = this.read?.page;
    const complaints: Problem[] = [];
    const parse = (params: URLSearchParams): Page =>
      this.format.parse(params, last, (own) => complaints.push(own));
    const { value, problem = complaints[0] } = catching(() => {
      if (address.isUnknown) throw new Refusal('bad-link');
      if (address.params.has('kept')) throw new Refusal('not-kept');
      return parse(isOwn ? address.params : new URLSearchParams());
    });
    const page = reuse(last, value ?? parse(new URLSearchParams()));
    this.read = { address, page, problem };
    return this.read;
  };

  readonly now = (): Page => this.parsed().page;

  readonly hashWith = (change: Partial<Page> = {}): string =>
    makeHash(this.screen, this.format.make({ ...this.now(), ...change }));

  /** The page that one of this screen's own addresses held. */
  pageAt(hash: string): Page | undefined {
    return catching(() => this.format.parse(parseHash(hash).params, undefined, () => undefined))
      .value;
  }

  /** Adds an entry to the browser's history. */
  readonly edit = (change: Partial<Page>): void => this.go(change, 'push');

  /** Takes the place of the present entry. */
  readonly step = (change: Partial<Page>): void => this.go(change, 'replace');

  /** Changes that are one edit for as long as nothing comes between them, like a stroke or typing. */
  stroke(): (change: Partial<Page>) => void {
    let left: Address | undefined;
    return (change) => {
      const before = useAddress.getState();
      this.go(change, left === before ? 'replace' : 'push');
      if (useAddress.getState() !== before) left = useAddress.getState();
    };
  }

  /** Work that ends after the user has left must not bring them back. */
  private go(change: Partial<Page>, how: 'push' | 'replace'): void {
    if (useAddress.getState().screen === this.screen) navigate(this.hashWith(change), how);
  }
}

/** One part of a page, for a component that need not render when the others change. */
export const usePagePart = <Page extends object, Part>(
  store: PageStore<Page>,
  select: (page: Page) => Part,
): Part => useAddress(() => select(store.now()));

/**
 * For the screen itself. What the address left to a default is written into it, so that a reload or
 * another device shows the same. A broken link stays as it is, where it can be mended.
 */
export function usePage<Page extends object>(store: PageStore<Page>): Parsed<Page> {
  const parsed = useAddress(store.parsed);
  useLayoutEffect(() => {
    if (store.parsed().problem) forgetVisit();
    else store.step({});
  }, [store, parsed]);
  return parsed;
}
