import { expect, test } from 'vitest';
import { allSquares, squareName } from '../board/square';
import { finish } from '../tasks/task';
import { KnightPaths, obstacleIn } from './paths';
import { fewestThrough, parseKnightQuestion } from './question';

const totalOf = (text) => finish(KnightPaths.count(parseKnightQuestion(text))).total;

test.each([
  [{ jumps: 5, to: 'h8' }, 'far h8 6', 6],
  [{ jumps: 7, to: 'h8' }, 'colour h8 7', 6],
  [{ jumps: 4, via: '2:e4', to: 'c3' }, 'far e4 3', undefined],
  [{ jumps: 2, via: 'e4', to: 'h8' }, 'far e4 3', 6],
  [{ jumps: 2, via: 'h8', to: 'a1' }, 'far h8 6', 12],
  [{ size: 3, jumps: 2, via: 'b2', to: 'c3' }, 'never b2 2', undefined],
])('from a1, %o has no path', (asked, why, fewest) => {
  const text = { from: 'a1', ...asked };
  const { kind, square, jump } = obstacleIn(parseKnightQuestion(text));
  expect([`${kind} ${squareName(square)} ${jump}`, fewestThrough(text)]).toEqual([why, fewest]);
});

test.each([3, 4])('on a board of %i, obstacles and shortest paths agree with the count', (size) => {
  const names = allSquares(size).map(squareName);
  for (const via of ['', ...names.flatMap((name) => [name, `2:${name}`])])
    for (const to of names) {
      const text = { size, from: 'a1', via, to };
      const counts = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((jumps) => {
        const hasPath = totalOf({ ...text, jumps }) > 0n;
        expect(!obstacleIn(parseKnightQuestion({ ...text, jumps }))).toBe(hasPath);
        return hasPath ? jumps : Infinity;
      });
      const fewest = fewestThrough({ ...text, jumps: 2 }) ?? Infinity;
      expect(Math.min(...counts)).toBe(fewest < 2 ? fewest + 2 : fewest);
    }
});

test('the shortest path leaves room for its stops', () => {
  const through = (via) => fewestThrough({ from: 'a1', jumps: 9, via, to: 'c2' });
  expect([through(''), through('2:c1'), through('4:a1,2:c1')]).toEqual([1, 5, 5]);
});
