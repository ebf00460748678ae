import * as fc from 'fast-check';
import SWIPL from 'swipl-wasm';
import { describe, expect, test } from 'vitest';
import { SEED } from '../../testing/positions';
import { squaresOf } from '../board/position';
import { allSquares, squareAt, squarePair } from '../board/square';
import { KnightPaths } from '../knight/paths';
import { parseKnightQuestion, parseTourQuestion } from '../knight/question';
import { pathsTree } from '../knight/search';
import { TOUR_ORDERS, tourTree } from '../knight/tour';
import { parseFen } from '../notation/fen';
import { listSolutions } from '../queens/list';
import { queensOf } from '../queens/question';
import { queensTree, STRATEGIES } from '../queens/strategies';
import { hopTree } from '../rules/hop-tree';
import { searchFully } from '../solver/search';
import { isSolved } from '../tasks/backtracking';
import { finish, take } from '../tasks/task';
import { END, nextMoment, START } from '../tasks/walk';
import { damaProgram } from './dama-program';
import { pathsProgram, tourProgram } from './knight-programs';
import { makeProgram } from './program';
import { queensProgram } from './queens-programs';

const printed = [];
const swipl = await SWIPL({
  arguments: ['-q'],
  print: (line) => printed.push(line),
  printErr: (line) => printed.push(line),
});
let runs = 0;

/** All that consulting a text and running a goal prints, warnings too. */
function run(text, goal) {
  const name = `run${++runs}`;
  swipl.FS.writeFile(`/${name}.pl`, text);
  swipl.prolog.query(`${name}:consult('/${name}.pl'), ${name}:(${goal})`).once();
  return printed.splice(0);
}

const answersOf = (program, limit = 1000) =>
  run(
    makeProgram(program),
    `forall(limit(${limit}, ${program.query}), writeln(${/(\w+)\)$/.exec(program.query)[1]}))`,
  );

const list = (items) => `[${items.join()}]`;

function* momentsOf(tree) {
  for (let moment = START; moment; moment = nextMoment(tree, moment)) yield moment;
}

/** Makes the program print at each try and each failure, and expects the values that the screen shows there, in order. */
function expectTrueValues(program, tree, limit = 1500) {
  const moments = take(momentsOf(tree), limit);
  const text = makeProgram(program);
  for (const moment of moments) expect(text.split(program.trace(moment).goal)).toHaveLength(2);
  for (const event of ['try', 'conflict']) {
    const traces = moments
      .filter((moment) => moment.event === event)
      .map(program.trace)
      .filter(({ values }) => !values.Start);
    for (const goal of new Set(traces.map((trace) => trace.goal))) {
      const own = traces.filter((trace) => trace.goal === goal);
      const shown = own.map(({ values }) => list(Object.values(values)).replaceAll(' ', ''));
      const say = `\\+ \\+ (term_variables(${list(Object.keys(own[0].values))}, Any), maplist(=('_'), Any), writeln(${list(Object.keys(own[0].values))}))`;
      const spied = event === 'try' ? `${goal}, ${say}` : `(${goal} *-> true ; ${say}, fail)`;
      const said = run(
        `:- style_check(-singleton).\n${text.replace(goal, () => spied)}`,
        `call_with_inference_limit(forall(${program.query}, true), 400000, _)`,
      );
      expect([goal, said.slice(0, shown.length)]).toEqual([goal, shown]);
    }
  }
}

describe.each(STRATEGIES)('the program for %s', (strategy) => {
  test.each([1, 3, 6, 8])('gives the solutions of %i queens in the order shown', (size) => {
    const solutions = [...listSolutions({ size, fixed: [], oneOf: [] }, strategy)].filter(Boolean);
    expect(answersOf(queensProgram(strategy, size))).toEqual(
      solutions.map((rows) => list(strategy === 'pairs' ? queensOf(rows).map(squarePair) : rows)),
    );
  });

  test('passes through the goals and values shown', () => {
    const tree = queensTree(strategy, 5);
    const program = queensProgram(strategy, 5);
    expectTrueValues(program, tree);
    expect(program.trace(END)).toMatchObject({
      goal: 'queens(5, ' + (strategy === 'pairs' ? 'Queens)' : 'Rows)'),
      hasFailed: true,
    });
  });
});

test.each([
  { from: 'b1', jumps: 4, via: '2:e4', toRow: 8 },
  { from: 'a1', jumps: 4, via: '0:a1,1:c2', to: 'a1' },
  { from: 'a1', jumps: 2, via: '0:b1' },
  { from: 'c3', jumps: 0 },
  { from: 'b2', jumps: 1, size: 3 },
])('the program for paths agrees on %j', (text) => {
  const question = parseKnightQuestion(text);
  const paths = [...finish(KnightPaths.count(question)).paths()];
  const tree = pathsTree(question);
  expect(
    [...momentsOf(tree)].filter((moment) => isSolved(tree, moment)).map(({ path }) => path),
  ).toEqual(paths);
  expect(answersOf(pathsProgram(question))).toEqual(
    paths.map((path) => list(path.map(squarePair))),
  );
  expectTrueValues(pathsProgram(question), tree);
});

test.each(TOUR_ORDERS)('the program for a %s tour gives the tours in the order shown', (order) => {
  const question = parseTourQuestion(5, 'a1');
  const tree = tourTree(question, order);
  const tours = [];
  for (const moment of momentsOf(tree))
    if (isSolved(tree, moment) && tours.push(list(moment.path.map(squarePair))) === 2) break;
  expect(answersOf(tourProgram(question, order), 2)).toEqual(tours);
  expect(answersOf(tourProgram(parseTourQuestion(3, 'a1'), order))).toEqual([]);
  expectTrueValues(tourProgram(question, order), tree, 300);
});

test('dama/4 gives the longest routes in the order shown', () => {
  const positions = fc.integer({ min: 4, max: 7 }).chain((size) =>
    fc
      .shuffledSubarray(
        allSquares(size).filter((square) => square % 2 === (square >> 7) % 2),
        { minLength: 1, maxLength: 8 },
      )
      .map(([queen, ...men]) => ({
        rules: 'papista',
        size,
        turn: 'white',
        pieces: new Map([[queen, 'white-king'], ...men.map((man) => [man, 'black-man'])]),
      })),
  );
  fc.assert(
    fc.property(positions, (position) => {
      const men = squaresOf(position, 'black');
      const solutions = [...searchFully(position).routes(0n)].map(({ path, taken }) =>
        list([
          squarePair(path.at(-1)),
          list(men.filter((man) => !taken.includes(man)).map(squarePair)),
          list(path.slice(1).map(squarePair)),
        ]),
      );
      expect(answersOf(damaProgram(position))).toEqual([list(solutions)]);
    }),
    { seed: SEED, numRuns: 60 },
  );
});

test('dama/4 lights goals that it has, and is offered only for its own problem', () => {
  const position = parseFen('W:WKc3:Ba7,c7,e5,e7,f2,g5,h2', { rules: 'papista' });
  const program = damaProgram(position);
  for (const moment of momentsOf(hopTree(position)))
    expect(makeProgram(program).split(program.trace(moment).goal)).toHaveLength(2);
  expect(
    program.trace({ event: 'place', path: [squareAt(3, 3), squareAt(6, 6)] }).values,
  ).toMatchObject({ From: '3/3', Man: '5/5', To: '6/6' });
  for (const [fen, rules] of [
    ['W:WKc3:Be5', 'russian'],
    ['W:Wc3:Be5', 'papista'],
    ['W:WKc3:BKe5', 'papista'],
    ['B:WKc3:Be5', 'papista'],
  ])
    expect(damaProgram(parseFen(fen, { rules }))).toBeUndefined();
});
