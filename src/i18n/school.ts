import { subjectsFor } from '../core/lessons/syllabus';
import type { Item } from '../core/school/bin';
import type { Terms } from '../core/school/records';
import { find, type School } from '../core/school/school';
import { lessonOf, testIn } from '../core/school/source';
import { nameOfLesson } from './course';
import { nameOfEntry } from './titles';
import type { Translate } from './translate';

/** A lesson or a test is named in the teacher's language, whatever the pupil's was. */
export function nameOfAssignment(t: Translate, { source = '', name }: Terms): string {
  const [ref, test] = [lessonOf(source), testIn(source)];
  if (test) return t(test.form === 0 ? 'learn.testOf' : 'class.secondTest', { term: test.term });
  if (!ref) return name;
  const subject = subjectsFor(ref.rules)[ref.lesson - 1]!;
  const lesson = nameOfLesson(t, { number: ref.lesson, subject });
  return ref.part === 'homework' ? t('learn.homeworkOf', { name: lesson }) : lesson;
}

export function nameOfItem(t: Translate, school: School, { head }: Item): string {
  if (head.kind === 'clipping') return nameOfEntry(t, head.entry, head.index);
  if (head.kind === 'assignment') return nameOfAssignment(t, head);
  if (head.kind !== 'sitting') return head.name;
  const [pupil, table] = [
    find(school, 'pupil', head.pupil),
    find(school, 'assignment', head.assignment),
  ];
  return [(pupil ?? head).name, ...(table ? [nameOfAssignment(t, table)] : [])].join(', ');
}
