import { diagramOf } from '../board/diagram';
import type { Position } from '../board/position';
import type { RulesId } from '../board/rule-sets';
import { lineOf, studyOf, type Study } from '../game/study';
import { makeStudyEntry } from '../sets/study-entry';
import { mapParts, parseRow, type CourseEntry, type Lesson } from './course';
import { courseFile } from './course-file';
import { demonstratedMove, type RuleStep } from './rule-steps';
import { subjectsFor } from './syllabus';

function entryOfStep(step: RuleStep, position: Position): CourseEntry {
  const study: Study = {
    ...studyOf(diagramOf(position)),
    goal: { kind: step.motif === 'quiet' ? 'move' : 'most' },
    moves: lineOf([demonstratedMove(position)]),
  };
  return { ...makeStudyEntry(study), kind: { step } };
}

/** The exercise that teaches a rule step. */
export function exerciseOfStep(rules: RulesId, id: string): CourseEntry | undefined {
  const steps = subjectsFor(rules).flatMap((subject) => subject.steps);
  const step = steps.find((own) => own.id === id);
  return step && entryOfStep(step, step.exercise);
}

/** The thirty lessons under a rule set, on its own board. */
export async function courseFor(rules: RulesId): Promise<Lesson[]> {
  const file = await courseFile(rules);
  return subjectsFor(rules).map((subject, i) => {
    const found = mapParts((part) =>
      (file[subject.id]?.[part] ?? []).map((row) => parseRow(row, rules)),
    );
    return {
      ...found,
      rules,
      number: i + 1,
      subject,
      story: [
        ...subject.steps.map((step) => entryOfStep(step, step.demonstration)),
        ...found.story,
      ],
      exercises: [
        ...subject.steps.map((step) => entryOfStep(step, step.exercise)),
        ...found.exercises,
      ],
    };
  });
}
