import { use } from 'react';
import type { RulesId } from '../core/board/rule-sets';
import { LESSON_COUNT } from '../core/class/source';
import type { Lesson } from '../core/lessons/course';
import { courseFor } from '../core/lessons/course-files';
import { parseWhole } from '../core/problem';

/** `use` needs the same promise at each render. */
const courses = new Map<RulesId, Promise<Lesson[]>>();

/** It suspends until the lessons have loaded. */
export function useCourse(rules: RulesId): Lesson[] {
  if (!courses.has(rules)) courses.set(rules, courseFor(rules));
  return use(courses.get(rules)!);
}

export const parseLesson = (text: string): number => parseWhole(text, 1, LESSON_COUNT, 'lesson');
