import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EVERYDAY, EXTREME, HARD } from '../../testing/hard-positions';
import { PAPISTA_CASES } from '../../testing/papista-cases';
import { positions, SEED, solved } from '../../testing/positions';
import { allSquares, columnOf, hasColourOfA1, rowOf, squareAt } from '../board/square';
import { parseFen } from '../notation/fen';
import { makeRoute } from '../notation/squares';
import { lattice } from '../puzzles/lattice';
import { gridOf } from '../rules/grid';
import { chainAlong } from '../rules/chain';
import { capturers, legalMoves, mustCapture, outcomeKey } from '../rules/moves';
import { RULES_IDS } from '../board/rule-sets';
import { seededRandom } from '../tasks/random';
import { finish, take } from '../tasks/task';
import { findOutcomes } from './outcomes';
import { freeMoves, needsSolver } from './plain-moves';
import { Scout } from './scout';
import { Search } from './search';
import { Terrain } from './terrain';
import { borrowKernel } from './kernel';

function plainAnswer(position) {
  const captures = legalMoves(gridOf(position)).filter(({ taken }) => taken.length > 0);
  const most = captures.reduce((longest, { taken }) => Math.max(longest, taken.length), 0);
  return captures.filter(({ taken }) => taken.length === most);
}

test.each(PAPISTA_CASES)('%i %s', (size, fen, routes) => {
  expect(
    [...solved(parseFen(fen, { size })).routes()].map((move) => makeRoute(move)).join(' '),
  ).toBe(routes);
});

const terrainOf = (position, grid = gridOf(position)) =>
  new Terrain(position, grid, capturers(grid), borrowKernel());

const hasCapture = (position) => mustCapture(gridOf(position));

test('with no capture, the answer is empty and the quiet moves are legal', () => {
  fc.assert(
    fc.property(
      positions().filter((position) => !hasCapture(position)),
      (position) => {
        expect(solved(position).summary()).toMatchObject({
          captures: 0,
          routeCount: 0n,
          counted: true,
        });
        expect([...freeMoves(position)]).toEqual(legalMoves(gridOf(position)));
      },
    ),
    { seed: SEED },
  );
});

test.each(RULES_IDS)('under %s rules the solver agrees with a plain search', (rules) => {
  fc.assert(
    fc.property(positions([rules]).filter(hasCapture), fc.nat(), (position, anywhere) => {
      const expected = plainAnswer(position);
      const search = solved(position);
      expect([...search.routes()]).toEqual(expected);
      expect(search.summary()).toMatchObject({
        routeCount: BigInt(expected.length),
        proved: true,
        counted: true,
      });
      const legal = legalMoves(gridOf(position));
      expect(needsSolver(position) ? expected : [...freeMoves(position)]).toEqual(legal);

      const offset = anywhere % expected.length;
      expect(take(search.routes(BigInt(offset)), 2)).toEqual(expected.slice(offset, offset + 2));
      const [start] = expected[offset].path;
      const landings = new Set(
        expected.filter(({ path }) => path[0] === start).map(({ path }) => path[1]),
      );
      expect(search.graph.continuations([start])).toEqual([...landings]);

      const keys = expected.map((move) => outcomeKey(gridOf(position), move));
      expect(expected.map(finish(findOutcomes(search)).firstRoute)).toEqual(
        keys.map((key) => BigInt(keys.indexOf(key))),
      );

      const scout = new Scout(position, terrainOf(position));
      finish(scout.run());
      expect(expected).toContainEqual(scout.best.move);
      expect(scout.found).toBeLessThanOrEqual(expected.length);
    }),
    { seed: SEED, numRuns: 250 },
  );
});

/** Small captures side by side on a large board, so that there are many pieces to take but few routes. */
function patchwork(rules, seed) {
  const random = seededRandom(seed);
  const pieces = new Map();
  for (const square of allSquares(40).filter(hasColourOfA1)) {
    const [x, y] = [(columnOf(square) - 1) % 8, (rowOf(square) - 1) % 8];
    if (x === 7 || y === 7) pieces.set(square, 'white-man');
    else if (x === 2 && y === 2) pieces.set(square, random() < 0.5 ? 'white-king' : 'white-man');
    else if (x % 2 === 1 && y % 2 === 1 && random() < 0.6)
      pieces.set(square, random() < 0.4 ? 'black-king' : 'black-man');
  }
  return { rules, size: 40, turn: 'white', pieces };
}

test.each(['papista', 'english', 'russian', 'italian', 'spanish', 'czech'])(
  '%s: keys of several words agree with a plain search',
  (rules) => {
    for (let seed = 0; seed < 8; seed++) {
      const position = patchwork(rules, String(seed));
      const { targets, starts } = terrainOf(position);
      expect(targets.length + starts.length).toBeGreaterThan(64);
      expect([...solved(position).routes()]).toEqual(plainAnswer(position));
    }
  },
);

test.each([...EVERYDAY, ...HARD])('$name', ({ position, captures, routes, outcomes }) => {
  const search = solved(position);
  expect(search.summary()).toMatchObject({ captures, routeCount: BigInt(routes), counted: true });
  expect(take(search.routes(BigInt(routes - 1)), 5)).toHaveLength(1);
  if (outcomes) expect(finish(findOutcomes(search)).count).toBe(outcomes);
});

test('routes with one outcome point to the first of them', () => {
  const search = solved(parseFen('W:WKa1:Bd6,c5,c3,g7,b4,g5,e3,g3'));
  const { firstRoute } = finish(findOutcomes(search));
  expect([...search.routes()].map(firstRoute)).toEqual([0n, 1n, 2n, 0n]);
});

test.each(EXTREME.filter(({ routes }) => !routes))(
  '$name is proved long before it is counted',
  ({ position, captures }) => {
    const search = new Search(position);
    for (let slice = 0; slice < 200 && !search.summary().proved; slice++) search.task.next();
    const { best, ...summary } = search.summary();
    expect(summary).toMatchObject({ captures, proved: true, counted: false });
    expect(chainAlong(position, best.path).hops).toHaveLength(captures);
  },
);

test('without memory to count, it stops with the best found', () => {
  const search = new Search(lattice(14), 2);
  finish(search.task);
  expect(search.summary()).toMatchObject({
    captures: 36,
    proved: true,
    counted: false,
    outOfMemory: true,
  });
});

test('counts stay exact past 2^53', () => {
  // A corridor that winds through a solid mass of men, whose walls are too thick to jump.
  const pieces = new Map();
  const steps = [];
  for (let lap = 0; lap < 5; lap++) {
    const row = 1 + 4 * lap;
    const columns = Array.from({ length: 64 }, (_, i) => (lap % 2 === 0 ? i + 1 : 64 - i));
    steps.push(...columns.map((column, i) => [squareAt(column, row), i % 4 === 2]));
    if (lap < 4)
      steps.push(...[1, 2, 3].map((up) => [squareAt(columns.at(-1), row + up), up === 3]));
  }
  for (const square of allSquares(64)) pieces.set(square, 'black-man');
  for (const [square, isVictim] of steps) if (!isVictim) pieces.delete(square);
  pieces.set(squareAt(1, 1), 'white-king');
  const search = solved({ rules: 'turkish', size: 64, turn: 'white', pieces });

  // Each lap has 16 men, with 15 gaps of three squares between them.
  const total = 3n ** 75n;
  expect(search.summary()).toMatchObject({ captures: 84, routeCount: total, counted: true });
  const [first] = search.routes();
  const [last, beyond] = search.routes(total - 1n);
  expect(beyond).toBeUndefined();
  expect(last.taken).toEqual(first.taken);
  expect(last.path[1] - first.path[1]).toBe(squareAt(2, 0));
});

test('a thousand men on 64×64 give a long route at once', () => {
  const position = lattice(64);
  const search = new Search(position);
  take(search.task, 30);
  expect(search.summary().captures).toBeGreaterThan(100);
  expect(search.summary().counted).toBe(false);
});
