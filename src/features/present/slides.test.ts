import { expect, test } from 'vitest';
import { replaysOf } from '../../core/game/staged';
import { parseFen } from '../../core/notation/fen';
import { parsePaths } from '../../core/notation/squares';
import { slidesOf } from './slides';

test('mistakes come between the question and the answer, and a vote before the hop that it decides', () => {
  const position = parseFen('W:WKa1:Bb2,e5');
  const answer = replaysOf(position, parsePaths('a1,c3,f6'));
  const slides = slidesOf(position, [2], answer, true).map(
    ({ part, hops, isAgain, choices }) =>
      `${part}.${hops}${isAgain ? ' again' : ''}${choices ? ` vote of ${choices.length}` : ''}`,
  );
  expect(slides).toEqual([
    '0.0',
    '0.1',
    '0.2',
    '1.0 again',
    '1.0 vote of 2',
    '1.1',
    '1.1 vote of 3',
    '1.2',
  ]);
});
