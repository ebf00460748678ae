import { RULE_SETS } from '../../core/board/rule-sets';
import type { Query } from '../../core/notation/link';
import { parseRules, parseSize } from '../../core/notation/squares';
import { parseWhole } from '../../core/problem';
import {
  MAX_CAPTURES,
  MAX_PUZZLES,
  PRESETS,
  type PuzzleRequest,
} from '../../core/puzzles/generate';
import { PageStore } from '../../state/page';
import { useSettings } from '../../state/settings';

const USUAL_COUNT = 12;

function parse(params: URLSearchParams): PuzzleRequest {
  const rules = parseRules(params.get('rules') ?? useSettings.getState().rules);
  const flag = (name: 'unique' | 'trap'): boolean =>
    params.has(name) ? params.get(name) === '1' : PRESETS.medium[name];
  return {
    rules,
    size: parseSize(params.get('size') ?? RULE_SETS[rules].size),
    captures: parseWhole(
      params.get('captures') ?? PRESETS.medium.captures,
      1,
      MAX_CAPTURES,
      'captures',
    ),
    count: parseWhole(params.get('count') ?? USUAL_COUNT, 1, MAX_PUZZLES, 'count'),
    unique: flag('unique'),
    trap: flag('trap'),
    seed: params.get('seed') ?? '1',
  };
}

const make = (request: PuzzleRequest): Query => ({
  ...request,
  unique: Number(request.unique),
  trap: Number(request.trap),
});

export const puzzlesPage = new PageStore<PuzzleRequest>('puzzles', { parse, make });
