import { RULE_SETS } from '../core/board/rule-sets';
import { lessonCount } from '../core/school/source';
import type { Study } from '../core/game/study';
import type { Lesson } from '../core/lessons/course';
import { courseFor } from '../core/lessons/course-files';
import { positionJson } from '../core/notation/json';
import { parseRules, parseSize } from '../core/notation/squares';
import { makePdn } from '../core/pdn/write';
import { parseWhole } from '../core/problem';
import { parseStudyEntry } from '../core/sets/study-entry';
import english from '../i18n/catalogues/en';
import { lessonSet, nameOfLesson } from '../i18n/course';
import { translator } from '../i18n/translate';
import { parseCommand, parseFormat, required, TEXT, UsageError } from './options';
import { print } from './output';
import { solutionJson } from './puzzles';

const SHOWN_PARTS = ['story', 'exercises', 'homework', 'test'] as const;

function studiesOf(lesson: Lesson, part: (typeof SHOWN_PARTS)[number]): Study[] {
  const t = translator('en', english, RULE_SETS[lesson.rules].crowned);
  const entries = part === 'test' ? lesson.test : lessonSet(t, lesson, part).entries;
  return entries.flatMap((entry, i) => {
    const { study } = parseStudyEntry(entry);
    const title = `${nameOfLesson(t, lesson)}, ${part} ${i + 1}`;
    return study.goal ? { ...study, title } : [];
  });
}

export async function course(args: string[]): Promise<void> {
  const { values } = parseCommand(args, {
    rules: TEXT,
    size: TEXT,
    lesson: TEXT,
    format: TEXT,
    timeout: TEXT,
  });
  const format = parseFormat(values.format === 'text' ? 'pdn' : (values.format ?? 'pdn'), [
    'pdn',
    'json',
  ]);
  const rules = parseRules(required(values.rules, '--rules'));
  const { size } = RULE_SETS[rules];
  if (parseSize(values.size ?? size) !== size)
    throw new UsageError(`The course is on the board of its rules, so --size must be ${size}.`);
  const wanted =
    values.lesson === undefined
      ? undefined
      : parseWhole(values.lesson, 1, lessonCount(rules), '--lesson');
  for (const lesson of await courseFor(rules)) {
    if (lesson.number !== (wanted ?? lesson.number)) continue;
    for (const part of SHOWN_PARTS) {
      for (const study of studiesOf(lesson, part)) {
        const json = {
          ...positionJson(study.position),
          lesson: lesson.number,
          part,
          ...solutionJson(study),
        };
        await print(`${format === 'json' ? JSON.stringify(json) : makePdn(study)}\n`);
      }
    }
  }
}
