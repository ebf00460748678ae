import { expect, test } from 'vitest';
import { numberedTitle } from './titles';
import { ENGLISH } from './english';

test.each([
  ['', 'Position 3'],
  ['Puzzle 3', 'Puzzle 3'],
  ['Puzzle 7', '3. Puzzle 7'],
  ['Give 2, take 3', '3. Give 2, take 3'],
])('"%s" in third place is "%s"', (title, listed) => {
  expect(numberedTitle(ENGLISH, title, 3)).toBe(listed);
});
