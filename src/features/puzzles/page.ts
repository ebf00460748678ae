import { RULE_SETS } from '../../core/board/rule-sets';
import type { Query } from '../../core/notation/link';
import { parseRules, parseSize } from '../../core/notation/squares';
import { parseWhole } from '../../core/problem';
import {
  MAX_CAPTURES,
  MAX_PUZZLES,
  PRESETS,
  USUAL_PUZZLES,
  type PuzzleRequest,
} from '../../core/puzzles/generate';
import { parseTheme, type ThemeRequest } from '../../core/puzzles/themes';
import { PageStore } from '../../state/page';
import { useSettings } from '../../state/settings';

/** `captures`, `unique` and `trap` are the lone king's. */
export type PuzzlesPage = PuzzleRequest & ThemeRequest;

function parse(params: URLSearchParams): PuzzlesPage {
  const rules = parseRules(params.get('rules') ?? useSettings.getState().rules);
  const flag = (name: 'unique' | 'trap'): boolean =>
    params.has(name) ? params.get(name) === '1' : PRESETS.medium[name];
  return {
    rules,
    theme: parseTheme(params.get('theme') ?? 'king-captures', rules),
    size: parseSize(params.get('size') ?? RULE_SETS[rules].size),
    captures: parseWhole(
      params.get('captures') ?? PRESETS.medium.captures,
      1,
      MAX_CAPTURES,
      'captures',
    ),
    count: parseWhole(params.get('count') ?? USUAL_PUZZLES, 1, MAX_PUZZLES, 'count'),
    unique: flag('unique'),
    trap: flag('trap'),
    seed: params.get('seed') ?? '1',
  };
}

const make = ({ rules, size, theme, captures, count, unique, trap, seed }: PuzzlesPage): Query =>
  theme === 'king-captures'
    ? { rules, size, captures, count, unique: Number(unique), trap: Number(trap), seed }
    : { rules, size, theme, count, seed };

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export const levelOf = (request: PuzzleRequest): (typeof LEVELS)[number] | undefined =>
  LEVELS.find((level) => {
    const { captures, unique, trap } = PRESETS[level];
    return request.captures === captures && request.unique === unique && request.trap === trap;
  });

export const puzzlesPage = new PageStore<PuzzlesPage>('puzzles', { parse, make });
