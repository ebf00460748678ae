import type { RulesId } from '../../../core/board/rule-sets';
import { parseRules } from '../../../core/notation/squares';
import { PageStore } from '../../../state/routing/page';
import { makePageStart, parsePageStart } from '../../../state/routing/params';

export const PAGE_SIZE = 24;

interface SetsPage {
  /** Without one, the screen shows all the sets. */
  readonly id: string | undefined;
  /** The first card shown. */
  readonly offset: bigint;
  /** Of the ready-made puzzles. Without any, those of the lessons. */
  readonly rules?: RulesId | undefined;
}

export const setsPage = new PageStore<SetsPage>('sets', {
  parse: (params) => ({
    id: params.get('id') ?? undefined,
    offset: parsePageStart(params, PAGE_SIZE),
    rules: params.has('rules') ? parseRules(params.get('rules')!) : undefined,
  }),
  make: ({ id, offset, rules }) => ({ id, rules, page: makePageStart(offset, PAGE_SIZE) }),
});
