import { PageStore } from '../../state/routing/page';
import { parseLesson } from '../../state/use-course';

interface TodayPage {
  /** Without one, the lesson that the class has come to. */
  readonly lesson: number | undefined;
}

export const todayPage = new PageStore<TodayPage>('today', {
  parse: (params) => ({
    lesson: params.has('lesson') ? parseLesson(params.get('lesson')!) : undefined,
  }),
  make: ({ lesson }) => ({ lesson }),
});
