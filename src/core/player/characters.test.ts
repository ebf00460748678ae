import { expect, test } from 'vitest';
import { columnOf, oneTo } from '../board/square';
import { randomMoves } from '../../testing/games';
import { positionAlong } from '../game/line';
import { parseFen } from '../notation/fen';
import { makeRoute } from '../notation/squares';
import { gridOf } from '../rules/grid';
import { startingPosition } from '../rules/layout';
import { legalMoves, mustCapture } from '../rules/moves';
import { play } from '../rules/play';
import { seededRandom } from '../tasks/random';
import { finish } from '../tasks/task';
import { CHARACTERS } from './cast';
import { hasShot, moveOf } from './characters';

const START = startingPosition('brazilian');
const CALM = oneTo(150)
  .map((seed) =>
    positionAlong(START, randomMoves(START, seededRandom(String(seed)), 8 + (seed % 12))),
  )
  .filter((position) => !mustCapture(gridOf(position)));

const share = (who, holds) =>
  CALM.filter((position) =>
    holds(finish(moveOf(who, [position], { seed: 'habit', milliseconds: 1e6 })), position),
  ).length / CALM.length;

const isAtSide = ({ path }) => Math.abs(columnOf(path[1]) - 4.5) > 2;

test.each([
  ['tortoise', 'goat', 'keeps to the sides', isAtSide],
  ['bear', 'tortoise', 'goes to the middle', (move) => !isAtSide(move)],
  ['goat', 'fox', 'offers swaps', (move, position) => mustCapture(gridOf(play(position, move)))],
  [
    'fox',
    'bear',
    'sets traps',
    (move, position) => {
      const after = play(position, move);
      return (
        !mustCapture(gridOf(after)) &&
        legalMoves(gridOf(after)).some((reply) => hasShot(play(after, reply)))
      );
    },
  ],
])('more than others, the %s (beside the %s) %s', (who, other, _, holds) => {
  expect(share(who, holds)).toBeGreaterThan(share(other, holds) + 0.1);
});

test.each(CHARACTERS.slice(3))('no habit of the %s is worth a piece', (who) => {
  const position = parseFen('W:Wd4,e3:Bb6,h8', { rules: 'english' });
  const move = finish(moveOf(who, [position], { seed: '1', milliseconds: 50 }));
  expect(makeRoute(move)).not.toBe('d4-c5');
});
