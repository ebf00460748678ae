import { makeHash } from '../../core/notation/link';
import { makeSquares, parseSquares } from '../../core/notation/squares';
import { parseWhole } from '../../core/problem';
import { MAX_BY_HAND, MAX_CONSTRUCTED, type QueensQuestion } from '../../core/queens/question';
import { parseStrategy, type Strategy } from '../../core/queens/strategies';

export const TABS = ['place', 'watch', 'race', 'all'] as const;

export interface QueensPage extends QueensQuestion {
  readonly tab: (typeof TABS)[number];
  readonly strategy: Strategy;
}

export function parsePage(params: URLSearchParams): QueensPage {
  const size = parseWhole(params.get('size') ?? 8, 1, MAX_CONSTRUCTED);
  const squares = (name: string): number[] =>
    size > MAX_BY_HAND ? [] : [...new Set(parseSquares(params.get(name) ?? '', size))];
  return {
    size,
    fixed: squares('fixed'),
    oneOf: squares('oneOf'),
    tab: TABS.find((tab) => tab === params.get('tab')) ?? 'place',
    strategy: parseStrategy(params.get('strategy') ?? 'domains'),
  };
}

export const pageHash = ({ size, fixed, oneOf, tab, strategy }: QueensPage): string =>
  makeHash('queens', { size, fixed: makeSquares(fixed), oneOf: makeSquares(oneOf), tab, strategy });
