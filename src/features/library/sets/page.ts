import { PageStore } from '../../../state/routing/page';
import { makePageStart, parsePageStart } from '../../../state/routing/params';

export const PAGE_SIZE = 24;

export interface SetsPage {
  /** Without one, the screen shows all the sets. */
  readonly id: string | undefined;
  /** The first card shown. */
  readonly offset: bigint;
}

export const setsPage = new PageStore<SetsPage>('sets', {
  parse: (params) => ({
    id: params.get('id') ?? undefined,
    offset: parsePageStart(params, PAGE_SIZE),
  }),
  make: ({ id, offset }) => ({ id, page: makePageStart(offset, PAGE_SIZE) }),
});
