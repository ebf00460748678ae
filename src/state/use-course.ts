import { use } from 'react';
import type { RulesId } from '../core/board/rule-sets';
import { lessonCount, MOST_LESSONS } from '../core/school/source';
import type { Lesson } from '../core/lessons/course';
import { courseFor } from '../core/lessons/course-files';
import { parseWhole } from '../core/problem';

/** `use` needs the same promise at each render. */
const courses = new Map<RulesId, Promise<Lesson[]>>();

export function loadCourse(rules: RulesId): Promise<Lesson[]> {
  if (!courses.has(rules)) {
    // With these fields, `use` reads lessons that were loaded ahead without suspending.
    const loading: Promise<Lesson[]> = courseFor(rules).then((value) => {
      void Object.assign(loading, { status: 'fulfilled', value });
      return value;
    });
    courses.set(rules, loading);
  }
  return courses.get(rules)!;
}

/** It suspends until the lessons have loaded. */
export const useCourse = (rules: RulesId): Lesson[] => use(loadCourse(rules));

/** Where the address names no rules, its screen must still cope with a lesson that they lack. */
export const parseLesson = (text: string, rules?: RulesId): number =>
  parseWhole(text, 1, rules ? lessonCount(rules) : MOST_LESSONS, 'lesson');
