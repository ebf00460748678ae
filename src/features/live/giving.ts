import type { RulesId } from '../../core/board/rule-sets';
import { subjectsFor } from '../../core/lessons/syllabus';
import { makeHash } from '../../core/notation/link';
import { nameOfLesson } from '../../i18n/course';
import { translateNow } from '../../i18n/language';
import { classNow, giveWork, order } from '../../state/live/lesson';
import { beginLesson } from '../../state/school/classes';

/** The class's day then knows where it is, too. */
export function giveLesson(rules: RulesId, number: number): void {
  const [own, subject] = [classNow(), subjectsFor(rules)[number - 1]!];
  if (own?.rules === rules) beginLesson(own.id, number);
  order({ type: 'teach', number });
  giveWork(
    makeHash('learn', { rules, lesson: number, part: 'exercises' }),
    nameOfLesson(translateNow(rules), { number, subject }),
  );
}
