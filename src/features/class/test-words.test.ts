import { expect, test } from 'vitest';
import { ENGLISH } from '../../i18n/english';
import { describeTest } from './test-words';

test.each([
  [{ solved: 14, asked: 20 }, 'passed (14/20).'],
  [{ solved: 13, asked: 20 }, 'not passed yet (13/20). A pass takes 14 of 20.'],
  [{ solved: 10, asked: 15 }, 'not passed yet (10/15). A pass takes 11 of 15.'],
  [
    { solved: 6, asked: 6, isUnfinished: true },
    '6/6 right. Not all ten positions were answered. A pass takes 7 of 10.',
  ],
  [undefined, 'not taken, because of an absence.'],
])('a report tells the test %o', (best, words) =>
  expect(describeTest(ENGLISH, { term: 1, best, isAbsent: true })).toBe(`Test of term 1: ${words}`),
);

test('a test without a result is not put down to an absence', () =>
  expect(describeTest(ENGLISH, { term: 2, best: undefined, isAbsent: false })).toBe(
    'Test of term 2: no result yet.',
  ));
