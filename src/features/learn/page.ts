import type { RulesId } from '../../core/board/rule-sets';
import { endsTerm, termOf, termsFor, type Term } from '../../core/lessons/syllabus';
import { makeHash } from '../../core/notation/link';
import { parseRules } from '../../core/notation/squares';
import { parseWhole } from '../../core/problem';
import { parsePlace, placeQuery, type Place } from '../../draughts/pupil/place';
import { navigate, useAddress } from '../../state/routing/address';
import { isAtOwnEntry } from '../../state/routing/address-bar';
import { readFromTab, writeToTab } from '../../state/storage/tab-storage';
import { PageStore } from '../../state/routing/page';
import { parseChoice, parseCount } from '../../state/routing/params';
import { useSettings } from '../../state/storage/settings';
import { parseLesson } from '../../state/use-course';

export const LESSON_PARTS = ['story', 'exercises', 'more', 'game'] as const;
export type LessonPart = (typeof LESSON_PARTS)[number];

const PARTS = [...LESSON_PARTS, 'homework', 'test', 'certificate', 'daily', 'stickers'] as const;

/** With neither a lesson nor a term, it is the pupil's home. */
export interface LearnPage extends Place {
  readonly rules: RulesId;
  readonly lesson: number | undefined;
  readonly term: Term | undefined;
  /** Without one, a lesson opens where the pupil left it. */
  readonly part: (typeof PARTS)[number] | undefined;
  /** The press on a story's board. */
  readonly beat: number;
  /** The go at a test. Without one, the pupil's latest. */
  readonly take: number | undefined;
}

const keyOf = (rules: RulesId): string => `learn.${rules}`;

/** Notes which rules were the chosen ones while the home was open under these. */
export const noteHomeUnder = (rules: RulesId): void =>
  void writeToTab(keyOf(rules), useSettings.getState().lessonRules);

/** A link's rules are followed. But Back or a reload must not undo a choice that was made since the home was open. */
function rulesIn(params: URLSearchParams): RulesId {
  const { lessonRules } = useSettings.getState();
  const named = parseRules(params.get('rules') ?? lessonRules);
  const isHome = !['lesson', 'term', 'part'].some((name) => params.has(name));
  const isRevisit = !useAddress.getState().how && isAtOwnEntry();
  return isHome && isRevisit && (readFromTab(keyOf(named)) || lessonRules) !== lessonRules
    ? lessonRules
    : named;
}

export const learnPage = new PageStore<LearnPage>('learn', {
  parse(params) {
    const rules = rulesIn(params);
    const terms = termsFor(rules);
    return {
      rules,
      lesson: params.has('lesson') ? parseLesson(params.get('lesson')!, rules) : undefined,
      term: params.has('term')
        ? terms[parseWhole(params.get('term')!, 1, terms.length, 'term') - 1]
        : undefined,
      part: params.has('part') ? parseChoice(params, 'part', PARTS) : undefined,
      beat: parseCount(params, 'beat'),
      take: params.has('take')
        ? parseWhole(params.get('take')!, 0, Number.MAX_SAFE_INTEGER, 'take')
        : undefined,
      ...parsePlace(params),
    };
  },
  make: ({ rules, lesson, term, part, beat, take, ...place }) => ({
    rules,
    lesson,
    term,
    part,
    take,
    ...placeQuery(place),
    beat: beat || undefined,
  }),
});

export type Stop = Partial<Pick<LearnPage, 'lesson' | 'term' | 'part'>>;

/** The start of a place on the path, under the present rules. */
export const hashOf = ({ lesson, term, part }: Stop = {}): string =>
  makeHash('learn', { rules: learnPage.now().rules, lesson, term, part });

export const goTo = (stop?: Stop): void => navigate(hashOf(stop));

/** The next lesson, or the test where a term ends. */
export const stopAfter = (lesson: number): Stop =>
  endsTerm(lesson) ? { term: termOf(lesson), part: 'test' } : { lesson: lesson + 1 };
