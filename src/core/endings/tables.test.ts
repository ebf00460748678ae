import { expect, test } from 'vitest';
import { ENDING_CASES } from '../../testing/ending-cases';
import { AMPLE, census, oracleFor, pliesAndKeeps, randomEnding } from '../../testing/endings';
import { RULE_SETS, RULES_IDS } from '../board/rule-sets';
import { allSquares } from '../board/square';
import { endingOf } from '../game/ending';
import { makeFen, parseFen } from '../notation/fen';
import { gridOf } from '../rules/grid';
import { legalMoves } from '../rules/moves';
import { play } from '../rules/play';
import { seededRandom } from '../tasks/random';
import { finish } from '../tasks/task';
import { Builder } from './builder';
import { withoutHistory } from './oracle';
import { TablePlan } from './table-plan';
import { checksumOf, MemoryStore, secondsLeft, tablebaseFor } from './store';
import { Foreman, Workshop } from './together';

const store = new MemoryStore(200);
const english = (fen) => parseFen(fen, { rules: 'english' });

// The benchmark checks them all.
const QUICK_CASES = ENDING_CASES.filter(
  ([rules, fen]) => new TablePlan(parseFen(fen, { rules }), { ...AMPLE, seconds: 0.25 }).isWhole,
);

test('the quick cases cover every rule set', () =>
  expect(new Set(QUICK_CASES.map(([rules]) => rules))).toEqual(new Set(RULES_IDS)));

test.each(QUICK_CASES)('%s %s', (rules, fen, plies, keeps) =>
  expect(pliesAndKeeps(parseFen(fen, { rules }), store)).toEqual([plies, keeps]),
);

test('English endings have the published counts and lengths', () => {
  const oracle = oracleFor(english('W:Wa1,c1:Bb8,d8'), store);
  // From damforum.nl, topic 2603.
  expect(census(oracle, [0, 1], [0, 1])).toEqual({
    wins: 230,
    draws: 654,
    losses: 108,
    longestWin: 11,
  });
  // The counts are from GuiNN's database, and the lengths from a plain backward solver.
  expect(census(oracle, [0, 2], [0, 1])).toEqual({
    wins: 14_846,
    draws: 34,
    losses: 0,
    longestWin: 33,
  });
  expect(census(oracle, [0, 2], [0, 2])).toEqual({
    wins: 58_361,
    draws: 153_456,
    losses: 3943,
    longestWin: 49,
  });
  expect(census(oracle, [2, 0], [0, 1]).longestWin).toBe(61);
  expect(census(oracle, [2, 0], [2, 0]).longestWin).toBe(109);
});

test("three Russian kings need the books' 13 moves at most against one", () => {
  const oracle = oracleFor(parseFen('W:WKa1,Kc1,Ke1:BKb8', { rules: 'russian' }), store);
  expect(census(oracle, [0, 3], [0, 1]).longestWin).toBe(25);
});

/** Plies by the definition, from those after each move of the plain generator. */
function pliesByMoves(oracle, position) {
  const ending = endingOf([position]);
  if (ending) return ending.winner ? 0 : undefined;
  const after = legalMoves(gridOf(position)).map((move) => oracle.known(play(position, move)));
  const pliesOf = (wanted) =>
    after.filter(({ value }) => value === wanted).map(({ plies }) => plies + 1);
  expect(after.every(({ value }) => value)).toBe(true);
  if (pliesOf('loss').length > 0) return Math.min(...pliesOf('loss'));
  return pliesOf('draw').length > 0 ? undefined : Math.max(...pliesOf('win'));
}

/** Checks the positions of some random games from a start, with that start's tables alone. */
function expectConsistent(start, random) {
  const oracle = oracleFor(start, store);
  for (let game = 0; game < 6; game++) {
    for (let [position, ply] = [start, 0]; ply < 20; ply++) {
      const { value, plies } = oracle.known(position);
      expect([!!value, plies], makeFen(position)).toEqual([true, pliesByMoves(oracle, position)]);
      const moves = legalMoves(gridOf(position));
      if (moves.length === 0) break;
      position = withoutHistory(play(position, moves[Math.floor(random() * moves.length)]));
    }
  }
}

test.each(RULES_IDS)('a value follows from those of its moves: %s', (rules) => {
  const random = seededRandom(rules);
  const usual = RULE_SETS[rules].size;
  const boards =
    rules === 'turkish'
      ? [
          [4, 4],
          [5, 3],
          [8, 2],
        ]
      : [
          [4, 5],
          [5, 4],
          [6, 4],
          [7, 3],
          [usual, 2],
        ];
  for (const [size, count] of boards)
    for (let i = 0; i < 6; i++) expectConsistent(randomEnding(random, rules, size, count), random);
  expectConsistent(randomEnding(random, rules, 5, 3, allSquares(5)), random);
});

test.each(['international', 'russian', 'english', 'turkish', 'frisian'])(
  'a man that was set up on its far row stays a man: %s',
  (rules) => expectConsistent(parseFen('W:Wb6,a1:Bc5', { rules, size: 6 }), seededRandom(rules)),
);

test('lengths that do not fit a byte are kept whole', () => {
  const plan = new TablePlan(english('W:WKa1,Kc1:BKb8'), AMPLE);
  const tablebase = finish(tablebaseFor(plan));
  const [smaller, larger] = plan.balances;
  const longestIn = () => Math.max(...finish(new Builder(tablebase).build(larger)));
  expect(longestIn()).toBeLessThan(256);
  // As if every drawn king against king were lost in 300 plies.
  tablebase.add(
    smaller,
    Uint16Array.from(tablebase.half(...smaller), (code) => code || 301),
  );
  expect(longestIn()).toBeGreaterThan(301);
});

test('men that have advanced need fewer tables, and either colour needs the same', () => {
  const namesFor = (fen) => {
    const plan = new TablePlan(english(fen), AMPLE);
    return plan.balances.map((balance) => plan.nameOf(balance).split(' ')[3]).sort();
  };
  expect(namesFor('W:Wb6:BKa1')).toEqual(['6/K', '7/K', 'K/K']);
  expect(namesFor('W:WKh8:Bg3')).toEqual(['6/K', '7/K', 'K/K']);
});

test('a plan keeps to its budget, and falls back on smaller endings', () => {
  const plan = new TablePlan(english('W:Wa1,c1,e1:Bb8,d8'), { seconds: 1, megabytes: 8 });
  expect(plan.isWhole).toBe(false);
  expect(plan.balances.length).toBeGreaterThan(100);
  expect(plan.cost.seconds).toBeLessThanOrEqual(1);
  expect(plan.cost.megabytes).toBeLessThanOrEqual(8);
});

test('a store spares the work, and a table of the wrong length is built again', () => {
  const position = english('W:WKa1,Kc1:BKb8');
  const [plan, own] = [new TablePlan(position, AMPLE), new MemoryStore(1)];
  const worth = oracleFor(position, own).known(position);
  expect([secondsLeft(plan, own), [...tablebaseFor(plan, own)]]).toEqual([0, []]);
  own.set(plan.nameOf(plan.balances[1]), new Uint8Array(7));
  expect(oracleFor(position, own).known(position)).toEqual(worth);
  own.trim(0);
  expect(secondsLeft(plan, own)).toBeGreaterThan(0);
});

test.each([
  ['russian', 'W:Wa1,c1:Bd6,f6'],
  ['turkish', 'W:Wa2,c1:Bd5'],
])('helpers that are sent copies build the same tables: %s', async (rules, fen) => {
  const plan = new TablePlan(parseFen(fen, { rules, size: 6 }), AMPLE);
  const [alone, together] = [new MemoryStore(50), new MemoryStore(50)];
  finish(tablebaseFor(plan, alone));
  const names = plan.balances.map((balance) => plan.nameOf(balance));
  for (const name of names.filter((_, i) => i % 7 === 3)) together.set(name, alone.get(name));
  const foreman = new Foreman(plan, together);
  await foreman.run(
    [new Workshop(), new Workshop(), new Workshop()].map(
      (workshop) => async (order) => workshop.fill(structuredClone(order)),
    ),
  );
  const sumsIn = (own) => names.map((name) => checksumOf(name, own.get(name)));
  expect([foreman.share, sumsIn(together)]).toEqual([1, sumsIn(alone)]);
});
