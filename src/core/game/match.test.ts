import { expect, test } from 'vitest';
import { parseFen } from '../notation/fen';
import { parsePaths } from '../notation/squares';
import { freshClock, pressed, stopped } from './clock';
import { matchOf } from './match';
import { legalAlong } from './referee';

const start = parseFen('W:Wa1,c1,g1:Bb2,d4,f6,h8,h4', { rules: 'english' });
const moves = legalAlong(start, parsePaths('a1,c3,e5,g7 h8,f6'));

test('a short game ends at its aim, and moves after that do not count', () => {
  expect(moves).toHaveLength(2);
  expect(matchOf(start, moves, { aim: 'three', stoppage: { reason: 'agreement' } })).toMatchObject({
    moves: moves.slice(0, 1),
    finish: { winner: 'white', reason: 'three' },
  });
  expect(matchOf(start, moves, { aim: 'crown' })).toMatchObject({ moves, finish: undefined });
});

test('a clock charges the side to move, and never runs below nothing or backward', () => {
  const running = pressed(freshClock(5000), 'white', 100);
  expect(pressed(running, 'black', 1100)).toEqual({
    allowed: 5000,
    left: { white: 5000, black: 4000 },
    since: 1100,
  });
  expect(stopped(running, 'black', 9000).left.black).toBe(0);
  expect(stopped(running, 'black', 0).left.black).toBe(5000);
});
