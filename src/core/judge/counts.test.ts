import { expect, test } from 'vitest';
import { exercise } from '../../testing/exercises';
import { makeRoute, squareWriter } from '../notation/squares';
import { startingPosition } from '../rules/layout';
import { centreOf, countIn } from './counts';

test('the centre is the squares that the books call so', () => {
  const names = (rules) =>
    centreOf(startingPosition(rules))
      .map(squareWriter(startingPosition(rules)))
      .toSorted()
      .join();
  expect(['international', 'russian'].map(names)).toEqual(['22,23,24,27,28,29', 'c5,d4,e5,f4']);
});

test('the starting position counts alike for both sides', () => {
  const counts = ['centre', 'formation', 'swap', 'tempo', 'lock'].map((kind) =>
    countIn(kind, startingPosition('international'), 'white'),
  );
  expect(counts).toEqual([0, 16, 20, 30, 9].map((own) => ({ own, theirs: own })));
});

test('the best count is right, a lower one is wrong, and so is one that loses a piece', () => {
  const fen =
    'W:Wa1,a3,b2,b4,c1,c3,d2,e1,f2,g1,g5,h2,i3,j4:Ba5,a7,a9,b8,b10,c9,d6,d10,e9,f10,g9,i9,j8,j10';
  const { asked, tries, plan, study } = exercise('international', fen, { goal: 'centre' });
  expect([asked, plan.tail.map((move) => makeRoute(move, squareWriter(study.position)))]).toEqual([
    'white centre 31-27',
    ['22x31', '36x27'],
  ]);
  expect(tries('43-38', '31-27')).toEqual(['wrong counts-less', 'solved 22x31 36x27']);
  expect(
    exercise('international', 'W:W32,33,45:B17,18,19,5', { goal: 'centre' }).tries('33-28'),
  ).toEqual(['wrong loses-material 18-22 45-40 22x33']);
  expect(exercise('international', 'W:W32,45:B22,5', { goal: 'centre' }).tries('32-28')).toEqual([
    'wrong loses-material 22x33',
  ]);
});
