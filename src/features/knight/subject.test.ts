import { expect, test } from 'vitest';
import { allSquares, squareName } from '../../core/board/square';
import { KnightPaths } from '../../core/knight/paths';
import { parseKnightQuestion } from '../../core/knight/question';
import { finish } from '../../core/tasks/task';
import { ENGLISH } from '../../i18n/english';
import { describeNoPath } from './subject';

const lettering = { t: ENGLISH, write: squareName };
const asking = (to, jumps, size = 8) =>
  parseKnightQuestion({ size, from: 'a1', jumps: String(jumps), via: '', to, toRow: '' });

test('a knight with no path is told why', () =>
  expect([5, 6, 7].map((jumps) => describeNoPath(lettering, asking('h8', jumps)))).toEqual([
    'The knight cannot be on h8 before jump 6.',
    false,
    'Each jump changes colour, so jump 7 cannot land on h8.',
  ]));

test.each([3, 4, 5])('a reason is given just where a board of %i has no path', (size) => {
  for (const square of allSquares(size))
    for (const jumps of [1, 2, 3, 4, 5]) {
      const question = asking(squareName(square), jumps, size);
      const { total } = finish(KnightPaths.count(question));
      expect(!!describeNoPath(lettering, question)).toBe(total === 0n);
    }
});
