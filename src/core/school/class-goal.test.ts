import { expect, test } from 'vitest';
import { goalsAround, solvedIn } from './class-goal';

test.each([
  [0, 0, 100],
  [99, 0, 100],
  [100, 100, 250],
  [999, 500, 1000],
  [1000, 1000, 2000],
  [12_345, 12_000, 13_000],
])('with %i solved, %i is reached and %i is next', (solved, reached, next) => {
  expect(goalsAround(solved)).toEqual({ reached, next });
});

test('an exercise counts once for each pupil, and a handed-in try only by the teacher’s verdict', () => {
  const attempts = [
    { position: 0, outcome: 'solved' },
    { position: 0, outcome: 'solved' },
    { position: 1, outcome: 'mistake', step: 'right' },
    { position: 2, step: 'right' },
    { position: 3, step: 'wrong' },
  ];
  const sitting = { kind: 'sitting', attempts };
  expect(solvedIn([sitting, { ...sitting }])).toBe(1);
  expect(solvedIn([sitting, { ...sitting, pupil: 'another' }])).toBe(2);
  expect(solvedIn([sitting], ({ step }) => step === 'right')).toBe(2);
  expect(solvedIn([{ ...sitting, deletedAt: 1 }])).toBe(0);
});
