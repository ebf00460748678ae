import { expect, test } from 'vitest';
import { exerciseKey } from './exercise';

const keyWith = (moves) =>
  exerciseKey({
    rules: 'international',
    size: 10,
    fen: 'W:W32:B19',
    title: '',
    note: '',
    draw: '',
    moves,
  });

const PLAIN = '1. 32-28 (1. 32-27) 19-23';

test.each(['1. 32-28! (1. 32-27) 19-23!!', '1. 32-28 $1 {Good} (1. 32-27) 1... 19-23'])(
  'words, and praise on the main line, leave an exercise the same: %s',
  (moves) => expect(keyWith(moves)).toBe(keyWith(PLAIN)),
);

test.each([
  '1. 32-28 (1. 32-27!) 19-23',
  '1. 32-28?! (1. 32-27) 19-23',
  '1. 32-28 (1. 32-27 $2) 19-23',
])('a mark that the judge goes by makes another exercise: %s', (moves) =>
  expect(keyWith(moves)).not.toBe(keyWith(PLAIN)),
);
