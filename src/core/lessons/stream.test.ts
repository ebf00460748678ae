import { expect, test } from 'vitest';
import { NO_TRAIL } from '../school/progress';
import { afterPuzzle, HARDEST, streamOf, withSlip, withSolve } from './stream';

/** Works through puzzles, and gives what was set at each turn. */
function work(slips) {
  let trail = NO_TRAIL;
  return slips.map((hasSlipped, turn) => {
    const { level, again } = streamOf(trail, 1);
    const row = again ?? `puzzle ${turn}`;
    if (hasSlipped) trail = { ...trail, ...withSlip(trail, 1, row, 0) };
    trail = { ...trail, ...afterPuzzle(trail, 1, row, true, 0) };
    return again ?? level;
  });
}

test('it grows harder with each clean solution, up to the hardest', () => {
  expect(work(Array(8).fill(false))).toEqual([4, 5, 6, 7, 8, HARDEST, HARDEST, HARDEST]);
});

test('a slip makes it easier, and comes back until it is solved at once', () => {
  expect(work([true, false, true, false, false, false, false, false, false])).toEqual([
    4,
    3,
    'puzzle 0',
    4,
    5,
    'puzzle 0',
    6,
    7,
    8,
  ]);
});

test.each([
  ['five clean ones', '.....', [1]],
  ['four', '....', []],
  ['a slip among them', '..x...', []],
  ['a skip among them', '....-.', []],
  ['five new ones, with the miss coming back between them', 'x......', [1]],
])('the sticker after %s', (_, turns, stickers) => {
  let trail = NO_TRAIL;
  const apply = (change) => (trail = { ...trail, ...change });
  for (const [turn, how] of turns.split('').entries()) {
    const row = streamOf(trail, 1).again ?? `puzzle ${turn}`;
    if (how === 'x') apply(withSlip(trail, 1, row, 0));
    if (how !== '-') apply(withSolve(trail, 1));
    apply(afterPuzzle(trail, 1, row, how !== '-', 0));
  }
  expect(trail.stickers).toEqual(stickers);
});
