import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HARD } from '../../testing/hard-positions';
import { positions, SEED } from '../../testing/positions';
import { parseFen } from '../notation/fen';
import { parseSquares } from '../notation/squares';
import { gridOf } from '../rules/grid';
import { deadEnds, legalMoves, moveOf } from '../rules/moves';
import { Search } from '../solver/search';
import { finish, take } from '../tasks/task';
import { isLongest, isPossible, legalAlong, ruleOn } from './referee';
import { ruleFully } from './rule-fully';

function ruling(rules, fen, squares) {
  const { kind, fault, hop, breach } = ruleOn(parseFen(fen, { rules }), parseSquares(squares, 10));
  return [kind, fault?.kind, hop, breach].filter(Boolean).join(' ');
}

test.each([
  ['papista', 'W:Wc3:Bh8', 'c3,d4', 'legal'],
  ['papista', 'W:Wc3:Bh8', 'c3', 'unfinished'],
  ['papista', 'W:Wc3:Bh8', 'h8,g7', 'not-yours'],
  ['papista', 'W:Wc3:Bh8', 'c3,d4,e5', 'fault bad-step 2'],
  ['papista', 'W:Wc3:Bd4,f6', 'c3,e5', 'unfinished'],
  ['papista', 'W:Wc3:Bd4,f6', 'c3,e5,d6', 'fault must-go-on 2'],
  ['papista', 'W:Wc3:Bd4', 'c3,e5,d6', 'fault takes-nothing 2'],
  ['papista', 'W:Wc3:Bb4,d4,f6', 'c3,a5', 'breach pieces'],
  ['russian', 'W:Wc3:Bb4,d4,f6', 'c3,a5', 'legal'],
  ['russian', 'W:WKa1:Bc3,f4', 'a1,d4', 'breach wrong-landing'],
  ['czech', 'W:Wc3,Kh2:Bb4,g3', 'c3,a5', 'breach byKing'],
])('%s %s %s is %s', (rules, fen, squares, expected) =>
  expect(ruling(rules, fen, squares)).toBe(expected),
);

test('a finished capture is legal exactly when the plain generator lists it', () => {
  const property = fc.property(positions(undefined, 8), (position) => {
    const legal = new Set(legalMoves(gridOf(position)).map(({ path }) => path.join()));
    const ends = [];
    for (const chain of deadEnds(gridOf(position)))
      if (chain && ends.push(moveOf(chain)) > 20) break;
    return ends.every(
      ({ path }) => (ruleOn(position, path).kind === 'legal') === legal.has(path.join()),
    );
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test('on a crowded board it does not know, until the solver has told', () => {
  const { position } = HARD.find(({ name }) => name === 'tangle-12');
  const search = new Search(position);
  take(search.task, 1);
  const early = search.summary();
  const { path } = early.best;
  expect(early.captures).toBeLessThan(31);
  expect([ruleOn(position, path).kind, ruleOn(position, path, early).kind]).toEqual([
    'unknown',
    'unknown',
  ]);
  expect([isPossible(position, path), isLongest(position, path, early)]).toEqual([true, true]);
  const { kind, instead } = finish(ruleFully(position, path));
  expect([kind, instead.taken.length]).toEqual(['breach', 31]);
  expect(finish(ruleFully(position, instead.path)).kind).toBe('legal');
});

test('written moves count up to the first that is not legal', () => {
  const paths = ['c3,d4', 'h8,g7', 'd4,d5', 'g7,f6'].map((path) => parseSquares(path, 8));
  expect(legalAlong(parseFen('W:Wc3:Bh8'), paths).map(({ path }) => path)).toEqual(
    paths.slice(0, 2),
  );
});

test('a step to the far row crowns', () => {
  const paths = ['a7,b8', 'h8,g7'].map((path) => parseSquares(path, 8));
  expect(legalAlong(parseFen('W:Wa7:Bh8'), paths).map(({ king }) => king)).toEqual([true, false]);
});

test('a shorter capture is not the longest, although the rules allow it', () => {
  const position = parseFen('W:Wc3:Bb4,d4,f6', { rules: 'russian' });
  const [short, long] = ['c3,a5', 'c3,e5,g7'].map((path) => parseSquares(path, 8));
  const solved = { best: legalAlong(position, [long])[0], proved: true };
  expect([short, long].map((path) => isLongest(position, path, solved))).toEqual([false, true]);
});
