import type { RulesId } from '../../core/board/rule-sets';
import { parseRules } from '../../core/notation/squares';
import { PageStore } from '../../state/routing/page';
import { parseLesson } from '../../state/use-course';

/** What the address leaves out follows the chosen class. */
interface PlansPage {
  readonly rules: RulesId | undefined;
  /** Counted from 1. */
  readonly lesson: number | undefined;
}

export const plansPage = new PageStore<PlansPage>('course', {
  parse: (params) => ({
    rules: params.has('rules') ? parseRules(params.get('rules')!) : undefined,
    lesson: params.has('lesson') ? parseLesson(params.get('lesson')!) : undefined,
  }),
  make: ({ rules, lesson }) => ({ rules, lesson }),
});
