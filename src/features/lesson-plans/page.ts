import type { RulesId } from '../../core/board/rule-sets';
import { parseRules } from '../../core/notation/squares';
import { PageStore } from '../../state/routing/page';
import { useSettings } from '../../state/storage/settings';
import { parseLesson } from '../../state/use-course';

export interface PlansPage {
  readonly rules: RulesId;
  /** Counted from 1. */
  readonly lesson: number;
}

export const plansPage = new PageStore<PlansPage>('course', {
  parse: (params) => ({
    rules: parseRules(params.get('rules') ?? useSettings.getState().lessonRules),
    lesson: parseLesson(params.get('lesson') ?? '1'),
  }),
  make: ({ rules, lesson }) => ({ rules, lesson }),
});
