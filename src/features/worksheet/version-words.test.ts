import { expect, test } from 'vitest';
import { parseFen } from '../../core/notation/fen';
import { dependsOnVersion } from './version-words';

const position = parseFen('W:W28,33,39:B5,17,19', { rules: 'international' });

test.each([
  ['The shot on 23', true],
  ['Puzzle 4: get to 5', true],
  ['28-23 wins', true],
  ['Move 28x19', true],
  ['Chega à casa 15', true],
  ['After c3xe5', true],
  ['Puzzle 12', false],
  ['TTS Example 1', false],
  ['Opgave 7', false],
  ['Jansen – Winkel · Zet 23', false],
  ['Úloha č. 3', false],
  ['3. A 2 for 1 in 3 moves', false],
  ['Amsterdam 1948, round 7', false],
])('the title "%s" names a square: %s', (title, expected) =>
  expect(dependsOnVersion({ title, note: '' }, position)).toBe(expected),
);
