import type { RulesId } from '../../core/board/rule-sets';
import { LESSON_OF_WEEK } from '../../core/lessons/syllabus';
import { parseRules } from '../../core/notation/squares';
import { parseWhole } from '../../core/problem';
import { PageStore } from '../../state/routing/page';
import { useSettings } from '../../state/storage/settings';
import { parseLesson } from '../../state/use-course';

export interface PlansPage {
  readonly rules: RulesId;
  /** Counted from 1. */
  readonly lesson: number;
}

const lessonOfWeek = (week: string): number =>
  LESSON_OF_WEEK[parseWhole(week, 1, LESSON_OF_WEEK.length, 'week') - 1]!;

export const plansPage = new PageStore<PlansPage>('course', {
  parse: (params) => ({
    rules: parseRules(params.get('rules') ?? useSettings.getState().rules),
    lesson: params.has('week')
      ? lessonOfWeek(params.get('week')!)
      : parseLesson(params.get('lesson') ?? '1'),
  }),
  make: ({ rules, lesson }) => ({ rules, lesson }),
});
