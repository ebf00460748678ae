import type { RulesId } from '../../core/board/rule-sets';
import type { StepId } from '../../core/lessons/course';
import { courseFor } from '../../core/lessons/fit';
import { parseRules } from '../../core/notation/squares';
import { parseTried, triedQuery, UNTOUCHED, type Tried } from '../../draughts/hand';
import { PageStore } from '../../state/page';
import { makeFlag, parseCount, parseFlag } from '../../state/params';
import { workNow } from '../../state/progress';
import { useSettings } from '../../state/settings';

export interface LessonsPage {
  readonly rules: RulesId;
  readonly step: StepId;
  /** The pupil's turn, rather than the demonstration. */
  readonly isTrying: boolean;
  readonly hop: number;
  readonly tried: Tried;
}

export const UNSTARTED = { isTrying: false, hop: 0, tried: UNTOUCHED };

/** Without a step that these rules have, a pupil goes on where they left off. */
function parse(params: URLSearchParams): LessonsPage {
  const rules = parseRules(params.get('rules') ?? useSettings.getState().rules);
  const course = courseFor(rules);
  const { steps: done } = workNow();
  const step =
    course.find(({ id }) => id === params.get('step')) ??
    course.find(({ id }) => !done.includes(`${rules}/${id}`)) ??
    course[0]!;
  return {
    rules,
    step: step.id,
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
