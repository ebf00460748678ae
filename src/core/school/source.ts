import { isRulesId, type RulesId } from '../board/rule-sets';
import { hasWeights } from '../player/learnt';

/** What a pupil was given, as a short id: a part of a lesson, a term's test, or a teacher's saved set. */

export const MOST_LESSONS = 40;

/** The fourth term is made from strong play, which needs learnt weights. */
export const lessonCount = (rules: RulesId): number => (hasWeights(rules) ? MOST_LESSONS : 30);

export interface LessonRef {
  readonly rules: RulesId;
  readonly lesson: number;
  readonly part: 'exercises' | 'homework';
}

export const sourceOfLesson = ({ rules, lesson, part }: LessonRef): string =>
  `${rules}.${lesson}.${part}`;

export const sourceOfTest = (rules: RulesId, term: number, form: number): string =>
  `${rules}.test${term}.${form}`;

export const sourceOfSet = (id: string): string => `set.${id}`;

export function lessonOf(source: string | undefined): LessonRef | undefined {
  const [rules = '', lesson, part] = source?.split('.') ?? [];
  const number = Number(lesson);
  if (!isRulesId(rules)) return undefined;
  const isLesson = Number.isInteger(number) && number >= 1 && number <= lessonCount(rules);
  return isLesson && (part === 'exercises' || part === 'homework')
    ? { rules, lesson: number, part }
    : undefined;
}

export function testIn(source: string): { rules: RulesId; term: number; form: number } | undefined {
  const [, rules = '', term, form] = /^(\w+)\.test([1-4])\.(\d)$/.exec(source) ?? [];
  return isRulesId(rules) ? { rules, term: Number(term), form: Number(form) } : undefined;
}

/** Every device has these positions, and each of them is an exercise. */
export const isOfCourse = (source = ''): boolean => !!(lessonOf(source) ?? testIn(source));

export const setIdIn = (source = ''): string | undefined => /^set\.(.+)$/.exec(source)?.[1];
