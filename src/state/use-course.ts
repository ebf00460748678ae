import { use } from 'react';
import type { RulesId } from '../core/board/rule-sets';
import { LESSON_COUNT } from '../core/class/source';
import type { Lesson } from '../core/lessons/course';
import { courseFor } from '../core/lessons/course-files';
import { parseWhole } from '../core/problem';

/** `use` needs the same promise at each render. */
const loading = new Map<RulesId, Promise<Lesson[]>>();
const loaded = new Map<RulesId, Lesson[]>();

export function loadCourse(rules: RulesId): Promise<Lesson[]> {
  if (!loading.has(rules))
    loading.set(
      rules,
      courseFor(rules).then((course) => loaded.set(rules, course) && course),
    );
  return loading.get(rules)!;
}

/** It suspends until the lessons have loaded. */
export const useCourse = (rules: RulesId): Lesson[] => loaded.get(rules) ?? use(loadCourse(rules));

export const parseLesson = (text: string): number => parseWhole(text, 1, LESSON_COUNT, 'lesson');
