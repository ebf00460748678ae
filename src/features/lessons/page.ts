import type { RulesId } from '../../core/board/rule-sets';
import type { StepId } from '../../core/lessons/course';
import { courseFor, type LessonStep } from '../../core/lessons/fit';
import { parseRules } from '../../core/notation/squares';
import { parseTried, triedQuery, UNTOUCHED, type Tried } from '../../draughts/tried';
import { PageStore } from '../../state/page';
import { makeFlag, parseCount, parseFlag } from '../../state/params';
import { workNow, type Work } from '../../state/progress';
import { useSettings } from '../../state/settings';

export interface LessonsPage {
  readonly rules: RulesId;
  /** Without one, the screen shows all the lessons. */
  readonly step: StepId | undefined;
  /** The pupil's turn, rather than the demonstration. */
  readonly isTrying: boolean;
  readonly hop: number;
  readonly tried: Tried;
}

export const UNSTARTED = { isTrying: false, hop: 0, tried: UNTOUCHED };

export const isDoneIn =
  ({ steps }: Work, rules: RulesId) =>
  ({ id }: LessonStep): boolean =>
    steps.includes(`${rules}/${id}`);

/** Where a pupil goes on. When all is done, that is the beginning. */
export const firstOpen = (
  steps: readonly LessonStep[],
  isDone: (step: LessonStep) => boolean,
): LessonStep => steps.find((step) => !isDone(step)) ?? steps[0]!;

function parse(params: URLSearchParams): LessonsPage {
  const rules = parseRules(params.get('rules') ?? useSettings.getState().rules);
  const course = courseFor(rules);
  // Other rules may have a step that these lack.
  const step =
    course.find(({ id }) => id === params.get('step')) ??
    firstOpen(course, isDoneIn(workNow(), rules));
  return {
    rules,
    step: params.has('step') || params.has('try') ? step.id : undefined,
    isTrying: parseFlag(params, 'try'),
    hop: parseCount(params, 'hop'),
    tried: parseTried(params),
  };
}

export const lessonsPage = new PageStore<LessonsPage>('lessons', {
  parse,
  make: ({ rules, step, isTrying, hop, tried }) => ({
    rules,
    step,
    try: makeFlag(isTrying),
    hop: hop || undefined,
    ...triedQuery(tried),
  }),
});

export const hashOfStep = (step: LessonStep | undefined): string =>
  lessonsPage.hashWith({ ...UNSTARTED, step: step?.id });
