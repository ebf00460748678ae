import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEED } from '../../testing/positions';
import { allSquares, oneTo, squareAt } from '../board/square';
import { parseSquares } from '../notation/squares';
import { isSolved } from '../tasks/backtracking';
import { finish } from '../tasks/task';
import { END, nextMoment, previousMoment, START } from '../tasks/walk';
import { completeQueens } from './complete';
import { countOnOneThread as count } from './count';
import { leadsItsClass, listSolutions } from './list';
import { constructSolution, satisfies } from './question';
import { countTries, queensTree, STRATEGIES } from './strategies';

const open = (size) => ({ size, fixed: [], oneOf: [] });

function list(question, strategy, limit = Infinity) {
  const solutions = [];
  for (const solution of listSolutions(question, strategy))
    if (solution && solutions.push(solution) === limit) break;
  return solutions;
}

const isSolution = (rows) =>
  rows.every((row) => row >= 1 && row <= rows.length) &&
  [0, 1, -1].every((slope) => new Set(rows.map((row, i) => row + slope * i)).size === rows.length);

test.each([
  ['pairs', 8, '42736851 52473861 35286471'],
  ['permutations', 8, '52617483 63571428 64713528'],
  ['domains', 8, '15863724 16837425 17468253'],
])('%s finds its first solutions in the documented order', (strategy, size, expected) => {
  expect(
    list(open(size), strategy, 3)
      .map((rows) => rows.join(''))
      .join(' '),
  ).toBe(expected);
});

test('the documented solutions and figures', () => {
  expect(list(open(12), 'domains', 1)).toEqual([[1, 3, 5, 8, 10, 12, 6, 11, 2, 7, 9, 4]]);
  expect(list(open(6)).map((rows) => rows.join(''))).toEqual([
    '246135',
    '362514',
    '415263',
    '531642',
  ]);
  expect(count({ ...open(8), fixed: parseSquares('a1', 8) }).solutions).toBe(4);
  expect(count({ ...open(8), oneOf: parseSquares('a1,a8,h1,h8', 8) }).solutions).toBe(16);
});

test('counts, in all and up to symmetry', () => {
  const counts = oneTo(12).map((size) => count(open(size)));
  expect(counts.map(({ solutions }) => solutions)).toEqual([
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200,
  ]);
  expect(counts.map(({ classes }) => classes)).toEqual([
    1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787,
  ]);
  expect(list(open(8)).filter((rows) => leadsItsClass(rows, open(8)))).toHaveLength(12);
});

test.each(STRATEGIES)('%s steps both ways through the solutions that it lists', (strategy) => {
  for (const size of [1, 3, 6]) {
    const tree = queensTree(strategy, size);
    const moments = [START];
    for (let next; (next = nextMoment(tree, moments.at(-1)));) moments.push(next);
    expect(moments.at(-1)).toBe(END);
    expect(moments.slice(1).map((moment) => previousMoment(tree, moment))).toEqual(
      moments.slice(0, -1),
    );
    const found = moments
      .filter((moment) => isSolved(tree, moment))
      .map(({ path }) => tree.queens(path).toSorted((a, b) => a - b));
    expect(found).toEqual(
      list(open(size), strategy).map((rows) => rows.map((row, i) => squareAt(i + 1, row))),
    );
    expect(finish(countTries(tree))).toBe(moments.filter(({ event }) => event === 'try').length);
  }
});

test('counting, listing and completing agree under any constraints', () => {
  const problems = fc.integer({ min: 1, max: 8 }).chain((size) => {
    const some = (most) =>
      fc.subarray(allSquares(size), { maxLength: Math.min(most, size * size) });
    return fc.record({ size: fc.constant(size), fixed: some(2), oneOf: some(4) });
  });
  fc.assert(
    fc.property(problems, fc.constantFrom('pairs', 'domains'), (question, strategy) => {
      const expected = list(open(question.size), strategy).filter((rows) =>
        satisfies(rows, question),
      );
      expect(list(question, strategy)).toEqual(expected);
      expect(count(question).solutions).toBe(expected.length);
      expect(expected.length > 0 ? expected : [undefined]).toContainEqual(
        finish(completeQueens(question)),
      );
    }),
    { seed: SEED, numRuns: 300 },
  );
});

test('a board of 64 is completed', () => {
  const question = { size: 64, fixed: parseSquares('a1,c2,bl30,z40', 64), oneOf: [] };
  const rows = finish(completeQueens(question));
  expect([isSolution(rows), satisfies(rows, question)]).toEqual([true, true]);
});

test('the construction solves every size but 2 and 3', () => {
  const failing = [...oneTo(200), 999_999, 1_000_000].filter((size) => {
    const rows = constructSolution(size);
    return rows?.length !== size || !isSolution(rows);
  });
  expect(failing).toEqual([2, 3]);
});
