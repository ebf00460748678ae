import { expect, test } from 'vitest';
import { exercise } from '../../testing/exercises';
import { finish } from '../tasks/task';
import { madeSound, verify } from './verify';

function verified(...args) {
  const { study, named } = exercise(...args);
  const { accepted, remarks } = finish(verify(study));
  return [
    named(accepted),
    ...remarks.map(({ kind, ply }) => [kind, ply].filter(Boolean).join(' ')),
  ];
}

const SHOT = 'W:W28,33,39:B5,17,19';

test.each([
  ['papista', 'W:Wa3,b4,d4:Bb6,c7,d6', { moves: 'd4-e5? (b4-c5)' }, ['b4-c5']],
  ['papista', 'W:Wf4,g3,h2:Ba7,d6,h6', { moves: 'f4-g5 (g3-h4)' }, ['f4-g5']],
  ['papista', 'W:WKe5:Bf6', {}, ['e5xg7 e5xh8', 'second-solution 1']],
  ['international', 'W:W31-35,46:B5,16-20', {}, ['', 'no-goal']],
  ['international', SHOT, { goal: 'gain', moves: '39-34' }, ['28-23', 'unsound 1']],
  [
    'international',
    'W:W28,33,39:B17,19',
    { tags: '[Result "0-2"]' },
    ['28-22 28-23', 'result-differs', 'second-solution 1'],
  ],
  ['international', 'W:W28,46:B5,17', { goal: 'safe' }, ['46-41 28-23']],
  [
    'russian',
    'W:Wa1,e3,g3:Bh6',
    { moves: 'e3-f4 h6-g5 f4xh6' },
    [expect.stringContaining('g3-h4'), 'second-solution 1'],
  ],
])('%s %s %o', (rules, fen, more, expected) =>
  expect(verified(rules, fen, more)).toEqual(expected),
);

test('a line that does not hold gives way to the solution, and a sound one stays', () => {
  const { study } = exercise('international', SHOT, { goal: 'gain', moves: '39-34' });
  const sound = finish(madeSound(study));
  expect(finish(verify(sound)).remarks).toEqual([]);
  expect(finish(madeSound(sound))).toBe(sound);
});
