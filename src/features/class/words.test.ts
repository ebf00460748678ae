import { expect, test } from 'vitest';
import { parseFen } from '../../core/notation/fen';
import { parseSquares, squareWriter } from '../../core/notation/squares';
import { ENGLISH } from '../../i18n/english';
import { describePath } from './words';

test.each([
  ['english', '22→a square with no number'],
  ['czech', 'c3→c4'],
])('a step to a square that is not in play, under %s rules', (rules, words) => {
  const write = squareWriter(parseFen('W:Wc3:Bh8', { rules }));
  expect(describePath(ENGLISH, parseSquares('c3,c4', 8), write)).toBe(words);
});
