import { RULE_SETS } from '../../../core/board/rule-sets';
import type { Query } from '../../../core/notation/link';
import { parseRules, parseSize } from '../../../core/notation/squares';
import { parseWhole } from '../../../core/problem';
import { GRADES, isEndingTheme, type Grade } from '../../../core/puzzles/ending-themes';
import {
  MAX_CAPTURES,
  MAX_PUZZLES,
  PRESETS,
  USUAL_PUZZLES,
  type PuzzleRequest,
} from '../../../core/puzzles/generate';
import { parseThemes, type Theme, type ThemeRequest } from '../../../core/puzzles/themes';
import { PageStore } from '../../../state/routing/page';
import { parseChoice, parseFlag } from '../../../state/routing/params';
import { useSettings } from '../../../state/storage/settings';

/** `captures`, `unique` and `trap` are the lone king's. */
export interface PuzzlesPage extends PuzzleRequest, ThemeRequest {
  readonly also: readonly Theme[];
  readonly grade: Grade;
  /** The standard endings take the place of the puzzles. */
  readonly showsStandard: boolean;
}

function parse(params: URLSearchParams): PuzzlesPage {
  const rules = parseRules(params.get('rules') ?? useSettings.getState().rules);
  const flag = (name: 'unique' | 'trap'): boolean =>
    params.has(name) ? params.get(name) === '1' : PRESETS.medium[name];
  return {
    rules,
    ...parseThemes(params.get('theme') ?? 'king-captures', rules),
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
    grade: parseChoice(params, 'grade', GRADES),
    showsStandard: parseFlag(params, 'standard'),
  };
}

export const isLoneKing = ({ theme, also }: PuzzlesPage): boolean =>
  theme === 'king-captures' && also.length === 0;

function make(page: PuzzlesPage): Query {
  const { rules, size, theme, grade, captures, count, unique, trap, seed } = page;
  if (page.showsStandard) return { rules, standard: 1 };
  return isLoneKing(page)
    ? { rules, size, captures, count, unique: Number(unique), trap: Number(trap), seed }
    : {
        rules,
        size,
        theme: [theme, ...page.also].join(),
        grade: isEndingTheme(theme) ? grade : undefined,
        count,
        seed,
      };
}

export const levelOf = (request: PuzzleRequest): Grade | undefined =>
  GRADES.find((level) => {
    const { captures, unique, trap } = PRESETS[level];
    return request.captures === captures && request.unique === unique && request.trap === trap;
  });

export const puzzlesPage = new PageStore<PuzzlesPage>('puzzles', { parse, make });
