import type { RulesId } from '../../core/board/rule-sets';
import { WEEK_IDS } from '../../core/lessons/term';
import { parseRules } from '../../core/notation/squares';
import { parseWhole } from '../../core/problem';
import { PageStore } from '../../state/page';
import { useSettings } from '../../state/settings';

export interface CoursePage {
  readonly rules: RulesId;
  /** Counted from 1. */
  readonly week: number;
}

export const coursePage = new PageStore<CoursePage>('course', {
  parse: (params) => ({
    rules: parseRules(params.get('rules') ?? useSettings.getState().rules),
    week: parseWhole(params.get('week') ?? 1, 1, WEEK_IDS.length, 'week'),
  }),
  make: ({ rules, week }) => ({ rules, week }),
});
