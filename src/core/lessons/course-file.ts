import type { RulesId } from '../board/rule-sets';
import type { Parts } from './course';
import type { SubjectId } from './syllabus';

export type CourseFile = Partial<Record<SubjectId, Partial<Parts<string>>>>;

/** Each file is a script of its own, loaded when it is asked for. */
const FILES = import.meta.glob<CourseFile>('./course/*.json', { import: 'default' });

export async function courseFile(rules: RulesId): Promise<CourseFile> {
  const load = FILES[`./course/${rules}.json`];
  if (!load) throw new Error(`There are no lessons for ${rules}. Run npm run course.`);
  return load();
}
