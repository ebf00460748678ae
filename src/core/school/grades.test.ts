import { expect, test } from 'vitest';
import { gradeOf } from './grades';

const judged = {
  isExercise: true,
  verdicts: new Map(['unsettled', 'wrong', 'solved'].map((kind) => [kind, { kind, line: '' }])),
};

test.each([
  [['unsettled'], 'untried'],
  [['unsettled', 'wrong'], 'unsolved'],
  [['unsettled', 'solved'], 'at-once'],
])('a try that is not judged counts for nothing: %j is %s', (steps, grade) => {
  expect(gradeOf(steps, judged)).toBe(grade);
});
