import { expect, test } from 'vitest';
import { ENGLISH } from '../i18n/english';
import { describeRace } from './race-result';

test.each([
  [false, 'A won, with 9 tries.', ''],
  [true, 'There is no solution.', 'Fewest tries to prove it: 9, by A. '],
])('a race that is exhausted (%s) is told as: %s', (isExhausted, lead, first) => {
  const finishes = Object.entries({ B: 18, A: 9 }).map(([name, tries]) => ({
    name,
    tries,
    isHome: true,
    isExhausted,
  }));
  expect(describeRace(ENGLISH, finishes)).toEqual({
    lead,
    caption: `${first}B needed 18, or 2 times as many.`,
  });
});
